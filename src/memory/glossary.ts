import { Glossary } from "../align/terms/glossary.ts";
import { starterTerms } from "../align/terms/starter.ts";
import type { Analyzer } from "../entities/analyzer.ts";
import { reversedTerm, type Term, type TermCounts, termKey } from "../model/term.ts";
import type { Store } from "../store/store.ts";

/** A memory's terms in one of its directions: the stored ones over the starter glossary. */
export class MemoryGlossary {
  readonly #store: Store;
  readonly #isAgainst: boolean;
  #latest: { readonly revision: number; readonly glossary: Promise<Glossary> } | undefined;

  constructor(store: Store, isAgainst: boolean) {
    this.#store = store;
    this.#isAgainst = isAgainst;
  }

  /** The same object until a term is written, by any process. */
  async current(source: Analyzer, target: Analyzer): Promise<Glossary> {
    const revision = await this.#store.termsRevision();
    if (this.#latest?.revision !== revision) this.#latest = { revision, glossary: this.#load(source, target) };
    return this.#latest.glossary;
  }

  put(terms: readonly Term[]): Promise<TermCounts> {
    return this.#store.putTerms(this.#turned(terms));
  }

  async #load(source: Analyzer, target: Analyzer): Promise<Glossary> {
    const stored = this.#turned(await this.#store.terms());
    const keys = new Set(stored.map(termKey));
    const starter = await starterTerms(source.language, target.language);
    return new Glossary([...stored, ...starter.filter((term) => !keys.has(termKey(term)))], source, target);
  }

  #turned(terms: readonly Term[]): readonly Term[] {
    return this.#isAgainst ? terms.map(reversedTerm) : terms;
  }
}
