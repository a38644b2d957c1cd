/** Called often during long work; `total` is left out where it is not known. */
export type Progress = (stage: string, done: number, total?: number) => void;
