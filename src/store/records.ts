/** Something that a memory keeps beside its units, such as a document in work or learned penalties. */
export interface StoredRecord<T = unknown> {
  readonly key: string;
  /** Erasing this client deletes the record. */
  readonly client?: string;
  /** The number of the write that last touched it. Those numbers only grow. */
  readonly revision: number;
  readonly value: T;
}

export interface RecordChange {
  readonly collection: string;
  readonly key: string;
  /** Through a memory, it is the client of the work unless another is named. Null marks what holds nobody's text. */
  readonly client?: string | null;
  /** Any JSON value. Without one, the record is deleted. */
  readonly value?: unknown;
  /** A file that belongs to the record. Without one, the stored file stays. */
  readonly file?: Uint8Array;
  /** The revision that the writer last saw, or 0 for "no such record yet". */
  readonly expected?: number;
}

export interface Records {
  get<T>(collection: string, key: string): Promise<StoredRecord<T> | undefined>;
  /** In the order of their keys' code points. With `after`, only those written since that revision. */
  list<T>(collection: string, after?: number): Promise<StoredRecord<T>[]>;
  file(collection: string, key: string): Promise<Uint8Array | undefined>;
  /** All or nothing. Gives the revision of the write, or a `ConflictError` where one was not as expected. */
  write(changes: readonly RecordChange[]): Promise<number>;
}
