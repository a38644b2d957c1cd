// Entity substitution: a changed date, amount or reference is repaired here. Where old and new are built alike,
// only the fields that differ are rewritten; otherwise the whole entity is written by rule. figure-links.ts finds the
// old entity in the example's target, and dependents.ts warns of words that may have depended on it.
// copies.ts copies codes of any shape, and date-order.ts reads `05/06/2026`. followers.ts finds the source's words
// that only follow an entity. Names have a folder of their own.

import type { Direction } from "../../checks/direction.ts";
import { type Figure, figuresOf, occurrences } from "../../checks/figures/figure.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { sidesOf } from "../../checks/side.ts";
import type { Comparison, Step } from "../../compare/compare.ts";
import { type Analysis, type Item, writtenField } from "../../entities/analyzer.ts";
import { writeTime } from "../../entities/fields.ts";
import { type Message, message } from "../../messages/index.ts";
import { type Entity, type Field, fieldsByRole } from "../../model/entity.ts";
import { gap } from "../../model/gap.ts";
import { contains, enclosingSpan, overlaps, type Span, textAt } from "../../model/segment.ts";
import { type WarningKind, warning } from "../../model/suggestion.ts";
import { adjustAroundFigure, adjustCounted, type NewFigure } from "../edit/agreement.ts";
import { withStopFor } from "../edit/edges.ts";
import { DraftEditor, type EditedDraft } from "../edit/editor.ts";
import { withEndingOf } from "../edit/inflection.ts";
import { evidenceOf } from "../edit/replacement.ts";
import { compareWithNames, type NamedComparison } from "../names/index.ts";
import { repairNames } from "../names/repair.ts";
import { writtenEntity } from "../names/translate.ts";
import { repairCopies } from "./copies.ts";
import { inOrder, isDoubtfulDate } from "./date-order.ts";
import { type EntityChange, warningsOfDependents } from "./dependents.ts";
import { type FigureLink, type FigureLinks, linkFigures, rivalsOf } from "./figure-links.ts";

/** The steps of a comparison that set one entity against another. */
function entityChanges({ a, b, steps }: Comparison): Map<Step, EntityChange> {
  const changes = new Map<Step, EntityChange>();
  for (const step of steps) {
    if (step.likeness === "identical" || step.a === undefined || step.b === undefined) continue;
    const [now, was] = [a.items[step.a]!, b.items[step.b]!];
    if (now.kind === "entity" && was.kind === "entity") changes.set(step, { now, was });
  }
  return changes;
}

interface FieldChange {
  readonly now: Field;
  readonly was: Field;
}

const rolesOf = (entity: Entity): Field[] => fieldsByRole(entity).filter(({ role }) => role !== "ending");

/** The fields that differ, where both entities are built alike. */
function fieldChanges({ now, was }: EntityChange): FieldChange[] | undefined {
  const [ours, theirs] = [rolesOf(now), rolesOf(was)];
  const isAlike = ours.length === theirs.length && ours.every(({ role }, at) => role === theirs[at]!.role);
  if (now.type !== was.type || now.type === "time" || /[¼-¾⅐-⅞]/.test(now.text + was.text) || !isAlike)
    return undefined;
  return ours
    .map((field, at) => ({ now: field, was: theirs[at]! }))
    .filter((pair) => pair.now.value !== pair.was.value);
}

const POWERS: Readonly<Record<string, number>> = { thousand: 3, million: 6, billion: 9 };

/** `7,5 tys.` as `7 500`. */
function inFull(entity: Entity): Entity {
  const [number, scale] = ["number", "scale"].map((name) => entity.fields.find(({ role }) => role === name));
  if (!number || !scale) return entity;
  const value = String(Number(`${number.value}e${POWERS[scale.value]}`));
  const digits = value.replace(/\B(?=(?:\d{3})+$)/g, " ");
  const own = { ...number, value, start: entity.end, end: entity.end + digits.length };
  return {
    ...entity,
    text: entity.text + digits,
    fields: [own, ...entity.fields.filter((one) => one !== number && one !== scale)],
  };
}

/** Puts the input's entities in the places of the example's, each in the style of the one it replaces. */
class EntityRepairer {
  readonly #direction: Direction;
  readonly #draft: DraftEditor;
  readonly #input: Analysis;
  readonly #source: Analysis;
  readonly #target: Analysis;
  readonly #links: FigureLinks;
  readonly #changes: readonly EntityChange[];
  /** What a number counts is mended last, since it may be a currency that changes too. */
  readonly #numbers: { old: Figure; now: NewFigure; isGuess: boolean }[] = [];

  constructor(
    direction: Direction,
    draft: DraftEditor,
    { a: input, b: source }: Comparison,
    target: Analysis,
    links: FigureLinks,
    changes: readonly EntityChange[],
  ) {
    this.#direction = direction;
    this.#draft = draft;
    this.#input = input;
    this.#source = source;
    this.#target = target;
    this.#links = links;
    this.#changes = changes;
  }

  /** Gives the changes for which the target shows no place. */
  repair(): EntityChange[] {
    const unplaced = this.#changes.filter((given) => {
      const change = this.#withDatesRead(given);
      const isDone = this.#replaceTime(change) || this.#repairFields(change) || this.#replaceWhole(change);
      const place = enclosingSpan(change.was.fields.flatMap((field) => this.#linkOf(field)?.target.entity ?? []));
      const replaced = { ...change, source: this.#source, target: this.#target, place };
      for (const doubt of isDone ? warningsOfDependents(replaced, this.#direction) : []) this.#draft.warn(doubt);
      return !isDone;
    });
    for (const { old, now, isGuess } of this.#numbers) {
      const isMended = adjustCounted(this.#draft, this.#direction.target, old, now);
      if (isGuess && !isMended) this.#warn("form", message("repair.check-form", { text: now.text }), now.source, old);
    }
    return unplaced;
  }

  /** A date that could be read in two ways is read as the example's was. */
  #withDatesRead({ now, was }: EntityChange): EntityChange {
    if (now.type !== "date" || was.type !== "date") return { now, was };
    const [first] = was.fields;
    const link = this.#linkOf(first!);
    const role = first!.role === "dayOrMonth" ? link?.target.role : /^\d+\//.test(was.text) && first!.role;
    const order = role === "day" || role === "month" ? role : undefined;
    if (order && link && isDoubtfulDate(now)) {
      const reading = this.#direction.target.write(inOrder(now, order), this.#direction.source) ?? "";
      this.#warn("figure", message("repair.doubtful-date", { text: now.text, reading }), now, link.target.entity);
    }
    return order || !isDoubtfulDate(was) ? { now: inOrder(now, order), was: inOrder(was, order) } : { now, was };
  }

  #linkOf(field: Field): FigureLink | undefined {
    return this.#links.chosen.find(({ source }) => source.start === field.start);
  }

  /** What a figure of the example becomes: two figures with one outcome need not be told apart. */
  #outcomeOf(figure: Figure): string {
    const change = this.#changes.find(({ was }) => was.start === figure.entity.start);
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
        const figure = { text: writing!.text, value: now.value, source: now };
        adjustAroundFigure(this.#draft, target, place, figure);
        this.#numbers.push({ old: place, now: figure, isGuess: writing!.guessed === true });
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
    // A small number may be another by chance. A year, a sum or a whole date is not.
    const isSame = ({ entity, value }: Figure): boolean =>
      Number(value) > 999 || (entity.type !== "number" && entity.text === link.target.entity.text);
    const spares = this.#spareTargets(link);
    if (spares.length === 0) return [];
    const hasOneOutcome = figuresOf(this.#source).every(
      (other) => other.key !== link.source.key || this.#outcomeOf(other) === this.#outcomeOf(link.source),
    );
    return spares.filter((spare) =>
      (spare.role === "words") !== (link.target.role === "words")
        ? isBeside(spare.entity)
        : hasOneOutcome && isSame(spare) && spare.entity.type !== "act",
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
    const found = this.#usualPlace(usual, links) ?? this.#linkedPlace(was, links) ?? this.#lonePlace(was);
    if (!found || !this.#draft.isFree(found)) return false;
    // An ending after a hyphen is the sentence's, and stays.
    const ending = was.type === "amount" ? (/-\p{Ll}+$/u.exec(textAt(this.#draft.original, found))?.[0] ?? "") : "";
    const place = { start: found.start, end: found.end - ending.length };
    const old = textAt(this.#draft.original, place);
    // `two weeks` for `14 dni` shows no place for another number of days.
    const isReworded = links.length === 0 && was.type === "number";
    const written = isReworded ? undefined : this.#writtenLike({ now, was }, usual, old);
    const text = written && withEndingOf(this.#target, place, written, target);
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
    const currency = now.fields.find(({ role }) => role === "currency");
    const last = like && (currency ? { ...like, role: "currency" } : like);
    if (text && last)
      adjustAroundFigure(this.#draft, target, last, { text, value: currency?.value ?? "", source: now });
    return true;
  }

  /** An entity by rule, but with the example's own words for its kind: `§` or `Clause`, `zł` or `PLN`, `5,000` for `5 tys.` */
  #writtenLike({ now, was }: EntityChange, usual: string | undefined, old: string): string | undefined {
    const hasScale = ({ fields }: Entity): boolean => fields.some(({ role }) => role === "scale");
    const isInFull = hasScale(was) && !this.#direction.target.analyze(old).entities.some(hasScale);
    const text = writtenEntity(isInFull ? inFull(now) : now, this.#input, this.#direction);
    if (!text || !usual || now.type !== was.type || !["provision", "amount"].includes(now.type)) return text;
    const edges = now.type === "amount" ? [/^\D+/, /(?<=\s)[^\s\d]+$/] : [/^\D+/, /(?<=^[\d.]+ )\S+/];
    return edges.reduce((words, edge) => {
      const [ours, theirs, own] = [words, usual, old].map((one) => edge.exec(one)?.[0]);
      return ours && ours === theirs && own ? words.replace(edge, () => own) : words;
    }, text);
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
      ({ source, target }) => source.entity.start !== was.start && place && overlaps(place, target),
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

  #write(place: Span, text: string, source: Span, evidence: Message): void {
    const { original } = this.#draft;
    // A code needs the space that a sign did without.
    const runsIntoFigure = /\p{L}$/u.test(text) && /\d/.test(original[place.end] ?? "");
    const fitted = runsIntoFigure ? `${text} ` : withStopFor(original, place, text);
    this.#draft.change({ start: place.start, end: place.end, text: fitted, source, evidence });
  }

  #warn(kind: WarningKind, said: Message, source: Span, target?: Span): void {
    this.#draft.warn(warning(kind, said, source, target));
  }
}

/** Repairs the names, codes and entities of the steps that are not yet `settled`, and adds those that it settles. */
export function repairAllEntities(
  draft: DraftEditor,
  named: NamedComparison,
  { target, links }: { readonly target: Analysis; readonly links: FigureLinks },
  direction: Direction,
  settled = new Set<Step>(),
): EntityChange[] {
  const { comparison, names } = named;
  for (const step of [
    ...repairNames(draft, named, target, direction),
    ...repairCopies(draft, comparison, direction.target),
  ])
    settled.add(step);
  // The street and the town of an address are done by now.
  const withoutNames = (entity: Entity, side: "was" | "now"): Entity => ({
    ...entity,
    fields: entity.fields.map((field) =>
      names.some((one) => one.now && !one.step && one[side]?.start === field.start) ? { ...field, value: "" } : field,
    ),
  });
  const changes = [...entityChanges(comparison)]
    .filter(([step]) => !settled.has(step))
    .map(([step, { now, was }]) =>
      was.type === "address"
        ? { step, now: withoutNames(now, "now"), was: withoutNames(was, "was") }
        : { step, now, was },
    );
  const unplaced = new EntityRepairer(direction, draft, comparison, target, links, changes).repair();
  for (const change of changes) if (!unplaced.includes(change)) settled.add(change.step);
  return unplaced;
}

/** An example's target with only its entities repaired, which needs no word alignment. */
export function withEntitiesOf(
  input: Analysis,
  example: Readonly<Record<"source" | "target", string>>,
  direction: Direction,
): EditedDraft & { unplaced: EntityChange[] } {
  const named = compareWithNames(input, example, direction);
  const target = direction.target.analyze(example.target);
  const draft = new DraftEditor(example.target);
  const unplaced = repairAllEntities(
    draft,
    named,
    { target, links: linkFigures(named.comparison.b, target) },
    direction,
  );
  return { ...draft.finish(), unplaced };
}

/** A phrase's translation with the entities of `words` in it; undefined unless every figure is surely right. */
export function repairEntities(
  words: string,
  phrase: { source: string; target: string },
  direction: Direction,
): string | undefined {
  const hasItsFigures = (text: string): boolean => checkFigures(sidesOf(words, text, direction)).length === 0;
  if (words === phrase.source)
    return !phrase.target.includes("⟦") && hasItsFigures(phrase.target) ? phrase.target : undefined;
  const { text, warnings, unplaced } = withEntitiesOf(direction.source.analyze(words), phrase, direction);
  const isComplete = unplaced.length === 0 && warnings.every(({ kind }) => kind === "form") && !text.includes("⟦");
  return isComplete && hasItsFigures(text) ? text : undefined;
}
