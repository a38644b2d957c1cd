// Entity substitution: a changed date, amount, reference or name is repaired here. Where old and new are built alike,
// only the fields that differ are rewritten; otherwise the whole entity is written by rule. figure-links.ts finds the
// old entity in the example's target, and dependents.ts warns of words that may have depended on it.

import type { AnalysedPair } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import { type Figure, occurrences } from "../../checks/figures/figure.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { sidesOf } from "../../checks/side.ts";
import { type Comparison, compare, type Step } from "../../compare/compare.ts";
import { type Analysis, type Item, writtenField } from "../../entities/analyzer.ts";
import { writeTime } from "../../entities/fields.ts";
import { type Message, message } from "../../messages/index.ts";
import { type Entity, type Field, fieldsByRole } from "../../model/entity.ts";
import { gap } from "../../model/gap.ts";
import { contains, enclosingSpan, overlaps, type Span, textAt } from "../../model/segment.ts";
import { type WarningKind, warning } from "../../model/suggestion.ts";
import { adjustAroundFigure } from "../edit/agreement.ts";
import { DraftEditor, type EditedDraft } from "../edit/editor.ts";
import { withEndingOf } from "../edit/inflection.ts";
import { type EntityChange, warningsOfDependents } from "./dependents.ts";
import { type FigureLink, type FigureLinks, linkFigures, rivalsOf } from "./figure-links.ts";

/** The steps of a comparison that set one entity against another. */
export function entityChanges({ a, b, steps }: Comparison): Map<Step, EntityChange> {
  return new Map(
    steps.flatMap((step) => {
      const [now, was] = [a.items[step.a ?? -1], b.items[step.b ?? -1]];
      const differ = now?.kind === "entity" && was?.kind === "entity" && step.likeness !== "identical";
      return differ ? [[step, { now, was }] as const] : [];
    }),
  );
}

interface FieldChange {
  readonly now: Field;
  readonly was: Field;
}

const evidenceOf = (now: string, was: string, translated: string): Message =>
  translated === was
    ? message("repair.source-differs", { now, was })
    : message("evidence.entity", { now, was, translated });

const rolesOf = (entity: Entity): Field[] => fieldsByRole(entity).filter(({ role }) => role !== "ending");

/** The fields that differ, where both entities are built alike. */
function fieldChanges({ now, was }: EntityChange): FieldChange[] | undefined {
  const [ours, theirs] = [rolesOf(now), rolesOf(was)];
  const isAlike = ours.length === theirs.length && ours.every(({ role }, at) => role === theirs[at]!.role);
  if (now.type !== was.type || now.type === "time" || !isAlike) return undefined;
  return ours
    .map((field, at) => ({ now: field, was: theirs[at]! }))
    .filter((pair) => pair.now.value !== pair.was.value);
}

/** Puts the input's entities in the places of the example's, each in the style of the one it replaces. */
export class EntityRepairer {
  readonly #direction: Direction;
  readonly #draft: DraftEditor;
  readonly #source: Analysis;
  readonly #target: Analysis;
  readonly #links: FigureLinks;
  readonly #changes: readonly EntityChange[];

  constructor(
    direction: Direction,
    draft: DraftEditor,
    { source, target }: AnalysedPair,
    links: FigureLinks,
    changes: readonly EntityChange[],
  ) {
    this.#direction = direction;
    this.#draft = draft;
    this.#source = source;
    this.#target = target;
    this.#links = links;
    this.#changes = changes;
  }

  /** Gives the changes for which the target shows no place. */
  repair(): EntityChange[] {
    return this.#changes.filter((change) => {
      const isDone = this.#replaceTime(change) || this.#repairFields(change) || this.#replaceWhole(change);
      const place = enclosingSpan(change.was.fields.flatMap((field) => this.#linkOf(field)?.target.entity ?? []));
      const replaced = { ...change, source: this.#source, target: this.#target, place };
      for (const doubt of isDone ? warningsOfDependents(replaced, this.#direction) : []) this.#draft.warn(doubt);
      return !isDone;
    });
  }

  #linkOf(field: Field): FigureLink | undefined {
    return this.#links.chosen.find(({ source }) => source.start === field.start);
  }

  /** What a figure of the example becomes: two figures with one outcome need not be told apart. */
  #outcomeOf(figure: Figure): string {
    const change = this.#changes.find(({ was }) => was === figure.entity);
    const fields = change ? fieldChanges(change) : [];
    return fields ? (fields.find(({ was }) => was.start === figure.start)?.now ?? figure).value : change!.now.text;
  }

  #repairFields(change: EntityChange): boolean {
    const { source, target } = this.#direction;
    const plans = fieldChanges(change)?.map(({ now, was }) => {
      const link = this.#linkOf(was);
      const field = writtenField(change.now, now);
      const write = (like: Figure) => target.codec.write(field, source.codec, writtenField(like.entity, like));
      const places = link ? [link.target, ...this.#repetitionsOf(link)] : [];
      return { now, link, writings: places.map((place) => ({ place, writing: write(place) })) };
    });
    const canWrite = plans?.every(
      ({ link, writings }) => link && writings.every(({ place, writing }) => writing && this.#draft.isFree(place)),
    );
    if (!plans || !canWrite) return false;
    for (const { now, link, writings } of plans) {
      for (const { place, writing } of writings) {
        const evidence = evidenceOf(writtenField(change.now, now).text, link!.source.text, place.text);
        this.#write(place, writing!.text, now, evidence);
        adjustAroundFigure(this.#draft, target, this.#target, place, {
          text: writing!.text,
          value: now.value,
          source: now,
        });
        if (writing!.guessed) this.#warn("form", message("repair.check-form", { text: writing!.text }), now, place);
      }
      this.#warnOfDoubt(
        link!,
        now,
        writings.map(({ place }) => place),
      );
    }
    return true;
  }

  /** The target may say a figure twice where the source says it once: `thirty (30)`. */
  #repetitionsOf(link: FigureLink): Figure[] {
    const isBeside = ({ start, end }: Span): boolean => {
      const between = this.#draft.original.slice(
        Math.min(end, link.target.entity.end),
        Math.max(start, link.target.entity.start),
      );
      return between.length <= 16 && /[(,]/.test(between) && !/\d/.test(between);
    };
    return this.#spareTargets(link).filter(
      (spare) => (spare.role === "words") !== (link.target.role === "words") && isBeside(spare.entity),
    );
  }

  #spareTargets(link: FigureLink): Figure[] {
    return this.#links.possible
      .filter(
        ({ source, target }) =>
          source === link.source && !this.#links.chosen.some((one) => overlaps(one.target, target)),
      )
      .map(({ target }) => target);
  }

  #warnOfDoubt(link: FigureLink, now: Field, written: readonly Span[]): void {
    const { text } = link.source;
    if (rivalsOf(link, this.#links).some((rival) => this.#outcomeOf(rival) !== this.#outcomeOf(link.source))) {
      this.#warn("figure", message("repair.ambiguous-figure", { text }), now, link.target);
    }
    const couldRepeat = (spare: Figure): boolean => spare.entity.type === link.target.entity.type;
    for (const spare of this.#spareTargets(link).filter((one) => !written.includes(one) && couldRepeat(one))) {
      this.#warn("figure", message("repair.repeated-figure", { text, other: spare.text }), now, spare);
    }
  }

  #replaceWhole({ now, was }: EntityChange): boolean {
    const { source, target } = this.#direction;
    const usual = target.write(was, source);
    const links = was.fields.flatMap((field) => this.#linkOf(field) ?? []);
    const place = this.#usualPlace(usual, links) ?? this.#linkedPlace(was, links) ?? this.#lonePlace(was);
    if (!place || !this.#draft.isFree(place)) return false;
    // A person's name goes into another language in its dictionary form.
    const written = now.type === "person" ? source.language.syntax.citationForm(now.text) : target.write(now, source);
    const text = written && withEndingOf(this.#target, place, written, target);
    const old = textAt(this.#draft.original, place);
    this.#write(place, text ?? gap(now.text), now, evidenceOf(now.text, was.text, old));
    // Where the example itself follows the rule, it vouches for what the rule writes.
    const followsRule =
      usual !== undefined && occurrences(old, usual)[0]?.end === old.length && old.length === usual.length;
    const isVouchedFor =
      followsRule &&
      now.type === was.type &&
      !this.#isInRange(was) &&
      links.every((link) => rivalsOf(link, this.#links).length === 0);
    if (text === undefined) this.#warn("untranslated", message("draft.no-rule", { text: now.text }), now, place);
    else if (links.some((link) => link.target.entity.type !== was.type) || this.#isInRange(was)) {
      this.#warn("figure", message("repair.check-figure", { was: old, now: text }), now, place);
    } else if (!isVouchedFor) this.#warn("form", message("draft.written-by-rule", { text }), now, place);
    const [first] = links;
    const like = first && { ...first.target, ...place, role: "text" };
    if (text && like) adjustAroundFigure(this.#draft, target, this.#target, like, { text, value: "", source: now });
    return true;
  }

  /** In `from 1 to 2 million`, what follows one figure holds for both, and languages differ on that. */
  #isInRange(entity: Entity): boolean {
    const at = this.#source.items.indexOf(entity);
    const isQuantity = (item: Item | undefined): boolean =>
      item?.kind === "entity" && ["number", "amount", "percentage"].includes(item.type);
    return isQuantity(entity) && [at - 2, at + 2].some((place) => isQuantity(this.#source.items[place]));
  }

  #usualPlace(usual: string | undefined, links: readonly FigureLink[]): Span | undefined {
    const isWhole = (span: Span): boolean =>
      this.#target.entities.every((one) => !overlaps(one, span) || contains(span, one));
    const places = occurrences(this.#draft.original, usual ?? "").filter(
      (span) => isWhole(span) && links.every(({ target }) => contains(span, target)),
    );
    return places.length === 1 ? places[0] : undefined;
  }

  /** The target's entities that hold the figures of `was` and no others. */
  #linkedPlace(was: Entity, links: readonly FigureLink[]): Span | undefined {
    const place = enclosingSpan(links.map(({ target }) => target.entity));
    const isShared = this.#links.chosen.some(
      ({ source, target }) => source.entity !== was && place && overlaps(place, target),
    );
    const ownLength = [...new Set(links.map(({ target }) => target.entity))].reduce(
      (sum, { text }) => sum + text.length,
      0,
    );
    return place && !isShared && place.end - place.start <= ownLength + 2 * links.length ? place : undefined;
  }

  /** An inflected name has no equal on the other side, but may be the only one of its type there. */
  #lonePlace(was: Entity): Span | undefined {
    const isLinked = (entity: Entity): boolean => this.#links.chosen.some(({ target }) => overlaps(target, entity));
    const spare = this.#target.entities.filter((entity) => entity.type === was.type && !isLinked(entity));
    return spare.length === 1 ? spare[0] : undefined;
  }

  /** A time is rewritten whole, since its hour and its half of the day change together. */
  #replaceTime({ now, was }: EntityChange): boolean {
    const link = now.type === "time" && was.type === "time" ? this.#linkOf(was.fields[0]!) : undefined;
    const like = link?.target.entity;
    if (!link || like?.type !== "time" || !this.#draft.isFree(like)) return false;
    this.#write(like, writeTime(now, like), now, evidenceOf(now.text, was.text, like.text));
    this.#warnOfDoubt(link, now.fields[0]!, []);
    return true;
  }

  /** One full stop ends both an abbreviation and its sentence. */
  #write(place: Span, text: string, source: Span, evidence: Message): void {
    const { original } = this.#draft;
    const endedSentence = place.end === original.trimEnd().length && original[place.end - 1] === ".";
    // A code needs the space that a sign did without.
    const runsIntoFigure = /\p{L}$/u.test(text) && /\d/.test(original[place.end] ?? "");
    const fitted = runsIntoFigure
      ? `${text} `
      : endedSentence
        ? text.replace(/\.?$/, ".")
        : original[place.end] === "."
          ? text.replace(/\.$/, "")
          : text;
    this.#draft.change({ start: place.start, end: place.end, text: fitted, source, evidence });
  }

  #warn(kind: WarningKind, said: Message, source: Span, target?: Span): void {
    this.#draft.warn(warning(kind, said, source, target));
  }
}

/** An example's target with only its entities repaired, which needs no word alignment. */
export function withEntitiesOf(
  input: Analysis,
  example: Readonly<Record<"source" | "target", string>>,
  direction: Direction,
): EditedDraft & { unplaced: EntityChange[] } {
  const comparison = compare(input, direction.source.analyze(example.source));
  const pair = { source: comparison.b, target: direction.target.analyze(example.target) };
  const draft = new DraftEditor(example.target);
  const changes = [...entityChanges(comparison).values()];
  const unplaced = new EntityRepairer(direction, draft, pair, linkFigures(pair.source, pair.target), changes).repair();
  return { ...draft.finish(), unplaced };
}

/** A phrase's translation with the entities of `words` in it; undefined unless every figure is surely right. */
export function repairEntities(
  words: string,
  phrase: { source: string; target: string },
  direction: Direction,
): string | undefined {
  const { text, warnings, unplaced } = withEntitiesOf(direction.source.analyze(words), phrase, direction);
  const isComplete = unplaced.length === 0 && warnings.every(({ kind }) => kind === "form") && !text.includes("⟦");
  return isComplete && checkFigures(sidesOf(words, text, direction)).length === 0 ? text : undefined;
}
