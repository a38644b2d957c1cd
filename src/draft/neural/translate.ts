// One text through the engine and its guards. A part whose translation has a fault is tried again in other ways, and
// the attempt that is expected to cost least is kept. What is still wrong with it then is mended by force, or warned of.

import { checkTranslation } from "../../checks/index.ts";
import type { Hypothesis, Translator, TranslatorRequest } from "../../engine/translator.ts";
import { KEPT_AS_WRITTEN } from "../../entities/analyzer.ts";
import type { Message } from "../../messages/index.ts";
import { capitalised } from "../../model/letter-case.ts";
import { type Span, spanOf, textAt } from "../../model/segment.ts";
import { type Example, isGrave } from "../../model/suggestion.ts";
import { sum } from "../../util/lists.ts";
import type { DefinedTerms } from "../defined-terms.ts";
import { wordsOf } from "../phrases/assemble.ts";
import { type DraftContext, Lattice } from "../phrases/lattice.ts";
import type { Translate } from "./batches.ts";
import { type LostText, unpairedEntities, withEntitiesForced, withEntitiesWritten, writtenEntity } from "./entities.ts";
import { failureOf, loopStart } from "./faults.ts";
import { type MachineText, plainText, type Rewrite, rewritten, withTranslations } from "./machine-text.ts";
import { lostPlaceholders, type MaskedSentence, masked, unmasked } from "./masking.ts";
import { halvesOf, partsOf } from "./parts.ts";
import { checkDefinedTerms, termsFor } from "./terms.ts";

/** What each kind of fault is taken to cost, in words to type. Chosen by reading output. */
const COSTS = { entity: 3, grave: 2, term: 2, other: 1, cut: 0.05 };

/** The engine, as one segment's drafting has it. */
export interface SegmentEngine extends Omit<Translator, "translate"> {
  readonly translate: Translate;
  /** The closest units for a text. */
  examplesFor(text: string): Promise<Example[]>;
  /** The source of the sentence before. */
  readonly before?: string;
  readonly terms?: DefinedTerms;
}

interface Part {
  readonly lattice: Lattice;
  readonly sentence: MaskedSentence;
  readonly request: TranslatorRequest;
}

interface Attempt {
  readonly draft: MachineText;
  /** In words to type, for its faults alone. */
  readonly cost: number;
  /** What is still to be put in, and taken out. */
  readonly lost: readonly LostText[];
  readonly added: readonly Span[];
}

export interface MachineDraft extends MachineText {
  readonly cost: number;
}

const cheapest = <T extends { cost: number }>(attempts: readonly (T | undefined)[]): T | undefined =>
  attempts.filter((one) => one !== undefined).sort((a, b) => a.cost - b.cost)[0];

/** The final mark and the opening capital follow the source. Engines round a fragment off to a sentence. */
function withEdgesOf({ input, context }: Lattice, draft: MachineText): MachineText {
  const { text } = draft;
  const rewrites: Rewrite[] = [];
  const markOf = (words: string): string => /[.,;:]?$/.exec(words)![0];
  const [wanted, found] = [markOf(input.text), markOf(text)];
  const endsEntity = (): boolean => context.target.analyze(text).entities.at(-1)?.end === text.length;
  const isOurs = wanted === "." && input.entities.at(-1)?.end === input.text.length;
  if (wanted !== found && !isOurs && /[\p{L}\p{N})][.,;:]?$/u.test(text) && /[\p{L}\p{N})][.,;:]?$/u.test(input.text)) {
    const kept = found === "." && endsEntity() ? 0 : found.length;
    rewrites.push({ start: text.length - kept, end: text.length, text: wanted });
  }
  const [first = ""] = /^\p{L}+/u.exec(text) ?? [];
  const place = { start: 0, end: first.length };
  if (/^\p{Lu}/u.test(input.text)) rewrites.push({ ...place, text: capitalised(first) });
  else if (/^\p{Ll}/u.test(input.text) && first.length > 1 && context.target.language.isStopWord(first))
    rewrites.push({ ...place, text: first.toLowerCase() });
  return rewritten(draft, rewrites);
}

/** The names and fields that an engine was given as they are, and has not kept. */
function lostNames(lattice: Lattice, text: string): LostText[] {
  return lattice.input.entities
    .filter(({ type }) => KEPT_AS_WRITTEN.has(type))
    .map((entity) => ({ source: spanOf(entity), text: writtenEntity(lattice, entity)!.text, entity }))
    .filter((name) => ![name.text, name.entity.text].some((one) => text.includes(one.replace(/\.$/, ""))));
}

/** A name that an engine has changed is put back, where the draft has just one stranger of its type. */
function withNamesKept(lattice: Lattice, draft: MachineText): MachineText {
  const lost = lostNames(lattice, draft.text);
  if (lost.length === 0) return draft;
  const { input, context } = lattice;
  const strangers = context.target.analyze(draft.text).entities.filter(({ text }) => !input.text.includes(text));
  return rewritten(
    draft,
    lost.flatMap(({ source }) => {
      const entity = input.entities.find(({ start }) => start === source.start)!;
      const places = strangers.filter(({ type }) => type === entity.type);
      // A person's name may be inflected.
      const isPlain = places.length === 1 && entity.type !== "person";
      return isPlain ? [{ ...spanOf(places[0]!), ...writtenEntity(lattice, entity)!, source }] : [];
    }),
  );
}

function attemptOf({ lattice, sentence }: Part, hypothesis: Hypothesis, terms?: DefinedTerms): Attempt {
  const { input, context } = lattice;
  const given = { ...plainText(hypothesis.text), words: hypothesis.words ?? [] };
  const unknown = [...given.text.matchAll(/ ?\uFFFD+|^\s+|\s+$/g)];
  const readable = rewritten(
    given,
    unknown.map(({ 0: run, index }) => ({ start: index, end: index + run.length, text: "" })),
  );
  const restored = withNamesKept(lattice, unmasked(readable, sentence, lattice));
  const draft = withEdgesOf(lattice, withEntitiesWritten(lattice, restored));
  const { lost: figures, added } = unpairedEntities(lattice, draft);
  const hasPerson = (): boolean => context.target.analyze(draft.text).entities.some(({ type }) => type === "person");
  const names =
    sentence.placeholders.length > 0
      ? lostPlaceholders(draft.text, sentence)
      : lostNames(lattice, draft.text).filter(
          ({ source }) => input.entities.find(({ start }) => start === source.start)!.type !== "person" || !hasPerson(),
        );
  const lost = [
    ...names,
    ...figures.filter(
      (one) => !names.some(({ source }) => source.start <= one.source.start && one.source.start < source.end),
    ),
  ];

  const failure = failureOf(lattice, draft.text, hypothesis.isCutOff);
  const faults = [
    ...checkTranslation(input.text, draft.text, context),
    ...checkDefinedTerms(lattice, draft.text, terms),
    ...draft.warnings,
  ];
  const cost =
    (failure?.share ?? 0) * wordsOf(lattice) +
    COSTS.entity * (lost.length + added.length) +
    COSTS.other * Number(given.text.includes("\uFFFD")) +
    sum(
      faults.map((fault) => {
        if (fault.kind === "untranslated")
          return fault.source ? textAt(input.text, fault.source).split(" ").length : COSTS.other;
        return isGrave(fault) ? COSTS.grave : fault.kind === "term" ? COSTS.term : 0;
      }),
    );
  return { draft: failure ? { ...draft, warnings: [...draft.warnings, failure.warning] } : draft, cost, lost, added };
}

/** A part with nothing to translate but its entities. */
function withoutEngine({ lattice, sentence }: Part): Attempt | undefined {
  const { input } = lattice;
  const isMasked = ({ start }: Span): boolean =>
    sentence.placeholders.some(({ source }) => source.start <= start && start < source.end);
  if (input.items.some((item) => item.kind === "word" && !isMasked(item))) return undefined;
  const rewrites = input.entities.map((entity) => {
    const written = writtenEntity(lattice, entity);
    return written && { ...spanOf(entity), ...written, source: spanOf(entity) };
  });
  if (rewrites.includes(undefined)) return undefined;
  return { draft: rewritten(plainText(input.text), rewrites as Rewrite[]), cost: 0, lost: [], added: [] };
}

function finished({ lattice }: Part, attempt: Attempt): MachineDraft {
  let { draft, lost, added } = attempt;
  const loop = draft.warnings.some(({ code }) => code === "draft.loops") ? loopStart(draft.text) : undefined;
  if (loop !== undefined) {
    draft = rewritten(draft, [{ start: loop, end: draft.text.length, text: "" }]);
    const unpaired = unpairedEntities(lattice, draft);
    [lost, added] = [[...lostNames(lattice, draft.text), ...unpaired.lost], unpaired.added];
  }
  return { ...withEntitiesForced(lattice, draft, lost, added), cost: attempt.cost };
}

function joined(
  text: string,
  spans: readonly Span[],
  drafts: readonly (MachineDraft | undefined)[],
): MachineDraft | undefined {
  if (spans.length === 0 || drafts.includes(undefined)) return undefined;
  const parts = spans.map((span, at) => ({ span, draft: drafts[at]! }));
  return { ...withTranslations(text, parts), cost: sum(parts.map(({ draft }) => draft.cost)) };
}

/** Takes texts through the engine. It makes its calls one after another, each for all the texts. */
export class GuardedEngine {
  readonly #engine: SegmentEngine;
  readonly #context: DraftContext;
  /** Why the engine would not translate a text, the first time that it said so. */
  refusal: Message | undefined;

  constructor(engine: SegmentEngine, context: DraftContext) {
    this.#engine = engine;
    this.#context = context;
  }

  /** A text that the engine gave no translation of has no draft. */
  async translate(texts: readonly string[]): Promise<(MachineDraft | undefined)[]> {
    if (!this.#engine.readsAnyText) return this.#byParts(texts);
    const parts = await this.#prepared(texts, false);
    const whole = (await this.#attempts(parts)).map((attempt, at) => attempt && finished(parts[at]!, attempt));
    const faulty = texts.filter((_, at) => whole[at]?.cost !== 0);
    const again = await this.#byParts(faulty);
    return texts.map((text, at) => cheapest([whole[at], again[faulty.indexOf(text)]]));
  }

  async #byParts(texts: readonly string[]): Promise<(MachineDraft | undefined)[]> {
    const spans = texts.map((text) => partsOf(text, this.#context.source));
    const parts = await this.#prepared(texts.flatMap((text, at) => spans[at]!.map((span) => textAt(text, span))));
    const drafts = await this.#retried(parts, await this.#attempts(parts));
    return texts.map((text, at) => joined(text, spans[at]!, drafts.splice(0, spans[at]!.length)));
  }

  /** A faulty part is tried in halves, and whole with no examples. */
  async #retried(
    parts: readonly Part[],
    first: readonly (Attempt | undefined)[],
  ): Promise<(MachineDraft | undefined)[]> {
    const retries = [];
    for (const [at, part] of parts.entries()) {
      const isFaulty = first[at]?.cost !== 0;
      const spans = (isFaulty && halvesOf(part.lattice.input)) || [];
      const halves = await this.#prepared(spans.map((span) => textAt(part.lattice.input.text, span)));
      const { examples, ...request } = part.request;
      retries.push({ spans, halves, unsteered: isFaulty && examples?.length ? [{ ...part, request }] : [] });
    }
    const second = await this.#attempts(retries.flatMap(({ halves, unsteered }) => [...halves, ...unsteered]));
    return retries.map(({ spans, halves, unsteered }, at) => {
      const part = parts[at]!;
      const next = (one: Part): MachineDraft | undefined => {
        const attempt = second.shift();
        return attempt && finished(one, attempt);
      };
      const cut = joined(part.lattice.input.text, spans, halves.map(next));
      const cutCost = COSTS.cut * wordsOf(part.lattice);
      return cheapest([
        first[at] && finished(part, first[at]),
        ...unsteered.map(next),
        cut && { ...cut, cost: cut.cost + cutCost },
      ]);
    });
  }

  async #prepared(texts: readonly string[], isMasked = true): Promise<Part[]> {
    const { unknownCharacters, examplesFor, before, terms } = this.#engine;
    const parts: Part[] = [];
    for (const text of texts) {
      const lattice = new Lattice(this.#context.source.analyze(text), this.#context);
      const sentence = isMasked
        ? masked(lattice, (await unknownCharacters?.(text)) ?? [])
        : { text, placeholders: [], capitals: [] };
      const request = { source: sentence.text, examples: await examplesFor(text), before, ...termsFor(lattice, terms) };
      parts.push({ lattice, sentence, request });
    }
    return parts;
  }

  /** The best of each part's hypotheses. */
  async #attempts(parts: readonly Part[]): Promise<(Attempt | undefined)[]> {
    const direct = parts.map(withoutEngine);
    const requests = parts.filter((_, at) => !direct[at]).map(({ request }) => request);
    const answers = requests.length > 0 ? await this.#engine.translate(requests) : [];
    this.refusal ??= answers.flat().find(({ refusal }) => refusal)?.refusal;
    return parts.map((part, at) => {
      if (direct[at]) return direct[at];
      const hypotheses = answers.shift()!.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
      return cheapest(hypotheses.map((hypothesis) => attemptOf(part, hypothesis, this.#engine.terms)));
    });
  }
}
