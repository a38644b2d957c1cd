import { randomBytes } from "node:crypto";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Records, StoredRecord } from "../store/records.ts";
import { digest } from "../util/digest.ts";
import type { Right } from "./people.ts";

const COLLECTION = "tokens";

export interface Holder {
  readonly name: string;
  readonly right: Right;
  readonly createdAt: string;
}

const folded = (name: string): string => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Who may use a server, kept in its memory by the hashes of their tokens. */
export class Tokens {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** Gives the token, which cannot be had again. */
  async add(name: string, right: Right): Promise<string> {
    if (!folded(name)) throw new UsageError("the person's name is empty");
    if ((await this.#named(name)).length > 0)
      throw new PrecedentError(`${name} has a token already; revoke it first to make another`);
    const token = `pt_${randomBytes(32).toString("hex")}`;
    const value: Holder = { name: name.trim(), right, createdAt: new Date().toISOString() };
    // A token is 256 random bits, so a quick hash gives nothing away.
    await this.#records.write([{ collection: COLLECTION, key: digest(token), value }]);
    return token;
  }

  async holders(): Promise<Holder[]> {
    const records = await this.#records.list<Holder>(COLLECTION);
    return records.sort((a, b) => a.revision - b.revision).map(({ value }) => value);
  }

  async holderOf(token: string): Promise<Holder | undefined> {
    return (await this.#records.get<Holder>(COLLECTION, digest(token)))?.value;
  }

  async revoke(name: string): Promise<void> {
    const records = await this.#named(name);
    if (records.length === 0) throw new PrecedentError(`${name} has no token; \`precedent tokens list\` shows who has`);
    await this.#records.write(records.map(({ key }) => ({ collection: COLLECTION, key })));
  }

  async #named(name: string): Promise<StoredRecord<Holder>[]> {
    return (await this.#records.list<Holder>(COLLECTION)).filter(({ value }) => folded(value.name) === folded(name));
  }
}
