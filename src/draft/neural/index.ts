// Drafting by a neural engine (engine/translator.ts). An engine proposes, and is never trusted.
//
// translate.ts takes a text through the engine, and tries again where the answer has a fault.
// - Before the engine: parts.ts cuts the text, masking.ts hides names, fields and capitals, and terms.ts finds the terms.
// - After it, in attempt.ts: entities.ts finds the figures and style.ts writes them, names.ts guards the names, and
//   faults.ts finds loops, omissions and inventions. machine-text.ts changes and joins the texts.
// numbering.ts styles a segment's numbering, gaps.ts fills a match's gaps, and choice.ts chooses between the engine's
// draft and the memory's. batches.ts gathers the calls of many segments.

import { setImmediate } from "node:timers/promises";
import { editDistance } from "../../compare/edit-distance.ts";
import { Priority, type Translator, type TranslatorOptions } from "../../engine/translator.ts";
import { message } from "../../messages/index.ts";
import { isSure, type Warning, warning } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { sum } from "../../util/lists.ts";
import type { DefinedTerms } from "../defined-terms.ts";
import { checkCandidate } from "../method/certainty.ts";
import type { Candidate, CheckedCandidate, DraftRequest } from "../method/method.ts";
import { wordsOf } from "../phrases/assemble.ts";
import { type BatchOptions, type Translate, withBatchedCalls } from "./batches.ts";
import { chosenOf, isMisaligned, needsNoEngine, type Rivals } from "./choice.ts";
import { gapsIn, withGapsFilled } from "./gaps.ts";
import { withNumberingStyled } from "./numbering.ts";
import { checkDefinedTerms } from "./terms.ts";
import { GuardedEngine } from "./translate.ts";

const TRANSLATED = { kind: "machine", caveat: warning("machine", message("draft.machine")) } as const;
const FILLED = { kind: "machine" } as const;

/** A match that is further off than this is not worth filling. */
const LOWEST_FILLED_SCORE = 0.5;

/** So few segments are taken to be those that a person waits for. */
const FEW_SEGMENTS = 4;

/** A segment for which the memory has done what it can. */
export interface EngineInput {
  readonly request: DraftRequest;
  readonly fromMemory?: CheckedCandidate;
  /** The source of the sentence before. */
  readonly before?: string;
}

/** A segment of which the memory's draft is made when it is first asked for, so that the engine can work meanwhile. */
export interface EngineSegment {
  readonly text: string;
  /** Undefined where no other draft is wanted. */
  input(): Promise<EngineInput | undefined>;
}

export interface EngineSetting extends TranslatorOptions {
  readonly translator: Translator;
  readonly terms?: DefinedTerms;
}

function isOpen({ request: { lattice, min }, fromMemory: draft }: EngineInput): boolean {
  if (min === 1 || wordsOf(lattice) === 0) return false;
  if (draft?.isFinal) return isMisaligned(lattice, draft);
  return !draft || !(isSure(draft) || needsNoEngine(lattice, draft));
}

/** An engine copies some words badly, as in `Depostors` for `Depositor`. */
function isCopy(translation: string, source: string): boolean {
  return editDistance([...translation.toLowerCase()], [...source.toLowerCase()]) <= source.length / 4;
}

/** Before anything is drafted, each defined term gets one translation: an example's, or else the engine's. */
async function settleTerms(
  segments: readonly EngineSegment[],
  setting: EngineSetting & BatchOptions,
  terms: DefinedTerms,
): Promise<void> {
  const inputs: EngineInput[] = [];
  for (const segment of segments) {
    await setting.pause();
    const input = terms.isAnyUsedIn(segment.text) && (await segment.input());
    if (input) inputs.push(input);
  }
  for (const { request, fromMemory } of inputs) if (fromMemory?.match) terms.imposedOn(fromMemory, request.lattice);
  const open = inputs.filter(isOpen);
  const firstUses = new Map(
    open.toReversed().flatMap((input) => terms.usesIn(input.request.lattice.input).map(({ term }) => [term, input])),
  );
  const jobs = [...firstUses]
    .filter(([term]) => term.target === undefined)
    .map(([term, input]) => ({
      characters: term.definition.length,
      async run(translate: Translate) {
        const engine = new GuardedEngine({ ...input, translator: setting.translator, translate });
        const [definition] = await engine.translate([term.definition]);
        const quoted = definition && terms.quotedTranslation(term, definition.text);
        if (quoted && !isCopy(quoted, term.source)) return { term, target: quoted };
        // Engines copy what has a capital and quotation marks, as they would a name.
        const { language } = input.request.lattice.context.source;
        const isName = plainWords(term.source).some((word) => language.isCommonWord(word) === false);
        const [alone] = await engine.translate([isName ? term.source : term.source.toLowerCase()]);
        return { term, target: alone?.cost === 0 && !(quoted && isName) ? alone.text : quoted };
      },
    }));
  for (const { term, target } of await withBatchedCalls(setting.translator, setting, jobs))
    if (target) terms.settle(term, target);
}

async function rivalsFor(input: EngineInput, engine: GuardedEngine, terms?: DefinedTerms): Promise<Rivals> {
  const { request, fromMemory } = input;
  const { lattice } = request;
  const checked = (draft: Candidate, method: CheckedCandidate["method"]) => {
    const warnings = [...draft.warnings, ...checkDefinedTerms(lattice, draft.text, terms)];
    return checkCandidate({ ...draft, warnings }, method, lattice.input, lattice.context);
  };
  const [whole] = await engine.translate([lattice.input.text]);
  if (!whole) return { fromMemory, refusal: engine.refusal };
  const { cost, ...translated } = whole;
  const machine = checked({ ...(await withNumberingStyled(request, translated)), effort: cost }, TRANSLATED);
  const gaps = gapsIn(fromMemory?.text ?? "");
  if (!fromMemory || gaps.length === 0) return { fromMemory, machine };
  const { match, penalty, effort } = fromMemory.proposed;
  const filled =
    (match?.score ?? 0) >= LOWEST_FILLED_SCORE && (await withGapsFilled(fromMemory.proposed, whole, engine));
  if (!filled) return { machine };
  // About half of an engine's words stay.
  const left = effort - sum(gaps.map(({ source }) => plainWords(source).length)) / 2;
  return { machine, fromMemory: checked({ ...filled, match, penalty, effort: left }, FILLED) };
}

/** For each segment, the drafts to choose between. */
export async function rivalDrafts(segments: readonly EngineSegment[], given: EngineSetting): Promise<Rivals[]> {
  const priority = given.priority ?? (segments.length > FEW_SEGMENTS ? Priority.document : Priority.segment);
  const setting = { ...given, priority, pause: given.pause ?? (() => setImmediate()) };
  if (setting.terms) await settleTerms(segments, setting, setting.terms);
  let openCharacters = 0;
  const jobs = segments.map((segment) => ({
    characters: segment.text.length,
    async run(translate: Translate): Promise<Rivals> {
      const input = await segment.input();
      if (!input || !isOpen(input)) return { fromMemory: input?.fromMemory };
      openCharacters += segment.text.length;
      setting.translator.expect?.(openCharacters);
      return rivalsFor(input, new GuardedEngine({ ...input, ...setting, translate }), setting.terms);
    },
  }));
  return withBatchedCalls(setting.translator, setting, jobs);
}

/** For each segment, the better of the engine's draft and the memory's own. Nothing for one that wants no other. */
export async function draftsWithEngine(
  segments: readonly EngineSegment[],
  setting: EngineSetting,
): Promise<({ draft?: CheckedCandidate; warnings: Warning[] } | undefined)[]> {
  const chosen = (await rivalDrafts(segments, setting)).map(async (rivals, at) => {
    const input = await segments[at]!.input();
    const warnings = rivals.refusal
      ? [warning("review", message("draft.no-machine-draft", { cause: rivals.refusal }))]
      : [];
    return input && { draft: chosenOf(input.request.lattice, rivals), warnings };
  });
  return Promise.all(chosen);
}
