import { getHeapStatistics } from "node:v8";
import { FileError } from "../../model/problem.ts";

/** An element of an open document takes 0.9 to 1.8 KB. */
const BYTES_PER_ELEMENT = 2048;

/** To be called for each element of a tree. A full heap would end the whole job, and name no file. */
export function elementCounter(file: string): () => void {
  const most = Math.floor(getHeapStatistics().heap_size_limit / BYTES_PER_ELEMENT);
  let count = 0;
  return () => {
    if (++count <= most) return;
    const message = `it has more than the ${most.toLocaleString("en")} elements that fit in memory; split the document`;
    throw new FileError({ file, message });
  };
}
