import { basename } from "node:path";
import { Glossary } from "../../align/terms/glossary.ts";
import { locatorFor, placeCodes } from "../../draft/codes.ts";
import type { DraftContext } from "../../draft/phrases/lattice.ts";
import type { Memory } from "../../memory/memory.ts";
import { contains, type Segment } from "../../model/segment.ts";
import type { Example } from "../../model/suggestion.ts";
import { forbiddenSideOf, type Term } from "../../model/term.ts";
import type { Drafter } from "./drafter.ts";
import type { Draft, Lookup, Match, SegmentRecord, SupportingUnit, TermUse } from "./types.ts";

const forbiddenBySource = new WeakMap<Glossary, Glossary>();

/** A glossary finds only what may be used, so the forbidden terms get one of their own in which they may. */
function forbiddenOf({ glossary, source, target }: DraftContext): Glossary {
  const isNamed = (term: Term): boolean => forbiddenSideOf(term) === "target" && term.source !== "";
  const allowed = (): Term[] => glossary.terms.filter(isNamed).map((term) => ({ ...term, status: "accepted" }));
  const known = forbiddenBySource.get(glossary) ?? new Glossary(allowed(), source, target);
  forbiddenBySource.set(glossary, known);
  return known;
}

function termsIn(source: string, target: string, context: DraftContext): TermUse[] {
  const analysis = context.source.analyze(source);
  const usesIn = (glossary: Glossary, status?: "forbidden") =>
    glossary.find(analysis).map(({ first, last, term }) => ({
      source: term.source,
      target: term.target,
      note: term.note,
      status: status ?? (term.status as "accepted" | "proposed"),
      place: { start: analysis.items[first]!.start, end: analysis.items[last]!.end },
    }));
  const usable = usesIn(context.glossary);
  const isPartOfLonger = ({ place }: (typeof usable)[number]): boolean =>
    usable.some(
      (other) => other.status === "accepted" && contains(other.place, place) && !contains(place, other.place),
    );
  const everywhere = context.glossary
    .forbiddenIn(analysis, context.target.analyze(target))
    .filter(({ term }) => !term.source)
    .map(({ term }): TermUse => ({ source: "", target: term.target, note: term.note, status: "forbidden" }));
  const placed = [...usable.filter((use) => !isPartOfLonger(use)), ...usesIn(forbiddenOf(context), "forbidden")];
  const all = [...placed.sort((a, b) => a.place.start - b.place.start || b.place.end - a.place.end), ...everywhere];
  return all.filter((use, at) => at === all.findIndex((one) => one.source === use.source && one.target === use.target));
}

async function matchOf(memory: Memory, source: Segment, example: Example, context: DraftContext): Promise<Match> {
  const unit = example.reference ? undefined : await memory.unit(example.id);
  const { codes } = placeCodes(source, example.target, locatorFor(source.text, example.target, context));
  const origin = example.reference ?? unit?.document ?? unit?.origin;
  return {
    score: example.score,
    source: example.source,
    target: { text: example.target, codes },
    isUnderReview: unit?.status === "review",
    origin: origin && basename(origin),
    author: unit?.author,
    changedAt: unit?.changedAt,
  };
}

async function supportingUnits(memory: Memory, draft?: Draft): Promise<SupportingUnit[]> {
  const ids = [...new Set(draft?.borrowed?.map(({ unit }) => unit))];
  const units = await Promise.all(ids.map((id) => memory.unit(id)));
  return units
    .filter((unit) => unit !== undefined)
    .map(({ id, source, target, document, origin }) => ({
      id,
      source: source.text,
      target: target.text,
      origin: basename(document ?? origin ?? "") || undefined,
    }));
}

export async function lookUp(memory: Memory, drafter: Drafter, entry: SegmentRecord): Promise<Lookup> {
  const suggestion = await drafter.suggest(entry);
  const context = await memory.draftContext();
  const examples = [suggestion.example ?? [], suggestion.alternatives].flat();
  const machineDraft = entry.draft?.kind === "machine" ? entry.draft : entry.machineDraft;
  return {
    draft: drafter.draftOf(suggestion),
    machineDraft,
    supportingUnits: await supportingUnits(memory, machineDraft),
    refusal: entry.engine?.refusal,
    pieces: machineDraft ? [] : (suggestion.pieces ?? []),
    matches: await Promise.all(examples.map((example) => matchOf(memory, entry.source, example, context))),
    terms: termsIn(entry.source.text, entry.target.text, context),
    isStale: (await drafter.refreshed(entry, async () => suggestion)) !== undefined,
  };
}
