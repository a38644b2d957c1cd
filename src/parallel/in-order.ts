/** Hands on results in the order in which their work was begun, each as soon as it and those before it are there. */
export class InOrder<Result> {
  readonly #take: (result: Result) => unknown;
  readonly #room: number;
  readonly #taken: Promise<unknown>[] = [];

  constructor(room: number, take: (result: Result) => unknown) {
    this.#room = room;
    this.#take = take;
  }

  /** Waits while more results than there is room for are outstanding. */
  async add(result: Result | Promise<Result>): Promise<void> {
    const outcome = Promise.resolve(result);
    const taken = Promise.resolve(this.#taken.at(-1)).then(async () => this.#take(await outcome));
    // A failure is thrown in its turn, by a later `add` or by `end`.
    for (const promise of [outcome, taken]) promise.catch(() => {});
    if (this.#taken.push(taken) > this.#room) await this.#taken.shift();
  }

  async end(): Promise<void> {
    await this.#taken.at(-1);
  }
}
