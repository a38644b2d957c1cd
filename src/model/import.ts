export interface AddCounts {
  readonly added: number;
  readonly duplicates: number;
  /** Units that were waiting for review, and that this import confirmed or corrected. */
  readonly settled: number;
  /** Duplicates that are not in the memory any more, since a person has corrected them. */
  readonly corrected?: number;
  /** The import's number, by which it is undone. Absent where nothing changed. */
  readonly import?: number;
}

export interface ImportRecord {
  readonly id: number;
  /** ISO 8601, in UTC. */
  readonly at: string;
  readonly files: readonly string[];
  readonly clients: readonly string[];
  readonly added: number;
  readonly duplicates: number;
  /** It brought terms, and no units. */
  readonly isGlossary?: boolean;
}

/** What undoing an import did. For a glossary import, the numbers count terms. */
export interface UndoCounts {
  readonly removed: number;
  /** Older units that the import had confirmed, corrected or made the newest, and that are as they were again. */
  readonly restored: number;
  /** Units that stay because a later import brought them too. */
  readonly keptForLaterImport: number;
  /** Units that stay because a person has confirmed or edited them since. */
  readonly keptAsEdited: number;
}

export interface EraseCounts {
  readonly client: string;
  readonly units: number;
  readonly terms: number;
  readonly imports: number;
  /** Units with the very same two texts that belong to no client or to another, and so stay. */
  readonly copies: number;
}

/** All that a memory holds of a client. */
export interface Erasable extends EraseCounts {
  /** Entries in the history of the client's units, with their earlier wordings. */
  readonly history: number;
  /** How many records each collection has, such as documents in work, lists and learned rules. */
  readonly records: Readonly<Record<string, number>>;
}
