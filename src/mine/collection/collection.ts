// All the documents of a job, which may not fit in memory. fingerprint.ts reduces each to hashes and packed sentences,
// near-duplicates.ts groups versions of one document into a family, and spill-file.ts holds the text.
import { deserialize, serialize } from "node:v8";
import { seededRandom, shuffle } from "../../util/random.ts";
import { type Lists, membersOf } from "../structures/lists.ts";
import type { Digest } from "./fingerprint.ts";
import { Families, renumbered } from "./near-duplicates.ts";
import { SpillFile } from "./spill-file.ts";

/** A family counts once, so more versions of it would only crowd out other families. */
const VERSIONS_DRAWN = 8;

/** The documents on which a list is chosen, in the order in which they came. */
export interface Draw {
  readonly packed: readonly Uint8Array[];
  readonly familyOfDocument: Int32Array;
  readonly words: number;
}

/** All the documents of a job, in families, with their text in a spill file. */
export class Collection {
  readonly familyOfDocument: Int32Array;
  readonly documentsOfFamily: Lists;
  readonly #texts: SpillFile;
  readonly #words: readonly number[];

  private constructor(texts: SpillFile, words: readonly number[], familyOfDocument: Int32Array) {
    this.familyOfDocument = familyOfDocument;
    this.documentsOfFamily = membersOf(familyOfDocument);
    this.#texts = texts;
    this.#words = words;
  }

  /** Documents with no sentence to count are left out. */
  static async of(digests: Iterable<Digest> | AsyncIterable<Digest>): Promise<Collection> {
    const [texts, fingerprints] = [new SpillFile(), new SpillFile()];
    const families = new Families((document) => deserialize(fingerprints.at(document)));
    const sizes: number[] = [];
    try {
      for await (const { words, fingerprint, packed } of digests) {
        if (words === 0) continue;
        sizes.push(words);
        texts.add(packed);
        fingerprints.add(serialize(fingerprint));
        families.add(fingerprint);
      }
      return new Collection(texts, sizes, families.numbers());
    } catch (error) {
      texts.close();
      throw error;
    } finally {
      fingerprints.close();
    }
  }

  packedAt(document: number): Uint8Array {
    return this.#texts.at(document);
  }

  /** All documents if they have at most `words`; else families drawn at random, until they have as many. */
  draw(words: number, seed: number): Draw {
    const sizeOf = (documents: readonly number[]): number => documents.reduce((sum, one) => sum + this.#words[one]!, 0);
    let documents = [...this.#words.keys()];
    if (sizeOf(documents) > words) {
      const random = seededRandom(seed);
      const families = Int32Array.from({ length: this.documentsOfFamily.count }, (_, family) => family);
      let left = words;
      documents = [];
      for (const family of shuffle(families, random)) {
        const versions = [...shuffle(this.documentsOfFamily.at(family).slice(), random).subarray(0, VERSIONS_DRAWN)];
        documents.push(...versions);
        left -= sizeOf(versions);
        if (left <= 0) break;
      }
      documents.sort((a, b) => a - b);
    }
    return {
      packed: documents.map((document) => this.packedAt(document)),
      familyOfDocument: renumbered(Int32Array.from(documents, (document) => this.familyOfDocument[document]!)),
      words: sizeOf(documents),
    };
  }

  close(): void {
    this.#texts.close();
  }
}
