import { Glossary, starterTerms } from "../align/terms/glossary.ts";
import type { Analyzer } from "../entities/analyzer.ts";
import { message } from "../messages/index.ts";
import {
  type ClientScope,
  isVisible,
  mayChange,
  requireClientOrCommon,
  requireNoOtherClient,
} from "../model/client.ts";
import { UsageError } from "../model/problem.ts";
import { reversedTerm, type Term, type TermCounts, termKey } from "../model/term.ts";
import type { Store } from "../store/store.ts";

/** A memory's terms in one of its directions: a client's over everybody's, and those over the starter glossary. */
export class MemoryGlossary {
  readonly #store: Store;
  readonly #isReversed: boolean;
  readonly #scope: ClientScope;
  #latest: { readonly revision: number; readonly glossary: Glossary } | undefined;

  constructor(store: Store, isReversed: boolean, scope: ClientScope) {
    this.#store = store;
    this.#isReversed = isReversed;
    this.#scope = scope;
  }

  /** The same object for as long as the revision of the terms is the same. */
  async at(revision: number, source: Analyzer, target: Analyzer): Promise<Glossary> {
    if (this.#latest?.revision !== revision) this.#latest = { revision, glossary: await this.load(source, target) };
    return this.#latest.glossary;
  }

  async put(terms: readonly Term[], files?: readonly string[], withUnits?: number): Promise<TermCounts> {
    const { client } = this.#scope;
    const clients = await this.#store.clientNames();
    if (!client && terms.some((term) => !term.client)) requireClientOrCommon(this.#scope, clients);
    for (const term of terms) requireNoOtherClient(this.#scope, term, clients);
    return this.#store.putTerms(
      this.#oriented(client ? terms.map((term) => ({ ...term, client })) : terms),
      files,
      withUnits,
    );
  }

  async remove(term: Term): Promise<boolean> {
    if (!isVisible(this.#scope, term)) return false;
    if (!term.client) requireClientOrCommon(this.#scope, await this.#store.clientNames());
    if (!mayChange(this.#scope, term)) throw new UsageError(message("client.term-is-common", { term: term.source }));
    return this.#store.removeTerm(this.#oriented([term])[0]!);
  }

  async stored(): Promise<Term[]> {
    return this.#oriented(await this.#store.terms()).filter((term) => isVisible(this.#scope, term));
  }

  async load(source: Analyzer, target: Analyzer): Promise<Glossary> {
    const stored = await this.stored();
    const clients = this.#scope.client ? stored.filter(({ client }) => client) : [];
    const others = this.#scope.client ? stored.filter(({ client }) => !client) : stored;
    const starter = await starterTerms(source.language, target.language);
    const decided = new Set(clients.map((term) => termKey({ ...term, client: undefined })));
    const known = new Set(others.map(termKey));
    const general = [...others, ...starter.filter((term) => !known.has(termKey(term)))];
    return new Glossary([...clients, ...general.filter((term) => !decided.has(termKey(term)))], source, target);
  }

  #oriented(terms: readonly Term[]): readonly Term[] {
    return this.#isReversed ? terms.map(reversedTerm) : terms;
  }
}
