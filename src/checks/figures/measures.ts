import { type Message, message } from "../../messages/index.ts";
import { enclosingSpan, textAt } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import { type CheckedSide, changeWarning, figureWarning, pairOff, type Sides } from "../side.ts";
import { byEntity, type QuantityPair } from "./pairing.ts";
import type { Quantity } from "./quantities.ts";
import { currencyAfter, type NamedCurrency, namesOtherThan, says } from "./vocabulary.ts";

/** How far after a figure its sign may stand, as in `5 to 10 %`. */
const REACH = 30;

/** `art. 5 pkt 2` is rightly `Article 5(2)`. */
const coarse = (measure?: string): string | undefined => (measure === "point" ? "paragraph" : measure);

function areCrossed([a, b]: QuantityPair, [c, d]: QuantityPair): boolean {
  if (a.key === c.key || [a, b, c, d].some(({ measure }) => measure === undefined)) return false;
  return [String, coarse].some(
    (read) =>
      read(a.measure) !== read(b.measure) && read(a.measure) === read(d.measure) && read(c.measure) === read(b.measure),
  );
}

/** `Article 5(2) and Article 6(1)` against `Article 5(1) and Article 6(2)`: the same figures, otherwise grouped. */
function regrouped(pairs: readonly QuantityPair[]): [QuantityPair, QuantityPair] | undefined {
  const alike = pairs.filter(
    ([a, b]) => a.measure === b.measure && a.role === b.role && a.entity.type === b.entity.type,
  );
  const wholes = ([0, 1] as const).map((side) =>
    byEntity(alike.map((pair) => pair[side])).filter(
      (parts) =>
        parts.length > 1 && parts.length === pairs.filter((pair) => pair[side].entity === parts[0]!.entity).length,
    ),
  );
  const [ours, theirs] = wholes.map((groups) => new Set(groups.flat()));
  const within = alike.filter(([a, b]) => ours!.has(a) && theirs!.has(b));
  for (const one of within) {
    const other = within.find(([a, b]) => a.entity === one[0].entity && b.entity !== one[1].entity);
    const back = within.some(([a, b]) => a.entity !== one[0].entity && b.entity === one[1].entity);
    const size = (of: QuantityPair, side: 0 | 1): number =>
      within.filter((pair) => pair[side].entity === of[side].entity).length;
    // `1 January to 31 December 1979` has its year in the other date in Hungarian.
    if (other && back && [one, other].every((pair) => size(pair, 0) === size(pair, 1))) return [one, other];
  }
  return undefined;
}

function isNegative({ text }: CheckedSide, { entity }: Quantity): boolean {
  return /(?:[^\d\s.)%][\s(]+[-–]|−\s?)$/.test(text.slice(Math.max(0, entity.start - 4), entity.start));
}

/** What `one` has and `other`, its equal on the other side, surely lacks. */
function signOnlyOn(
  side: CheckedSide,
  one: Quantity,
  otherSide: CheckedSide,
  other: Quantity,
): "minus" | "percent" | "currency" | undefined {
  const { start } = other.entity;
  if (isNegative(side, one) && ["number", "amount", "percentage"].includes(one.entity.type)) {
    const hasDash = /[-–—−‑(]\s?$/.test(
      otherSide.text.slice(Math.max(0, start - 2), other.start).replace(/[^\s\p{P}−]/gu, ""),
    );
    if (!hasDash && says(otherSide, "minus", start - REACH, other.end + REACH) === false) return "minus";
  }
  if (one.entity.type === "percentage" && other.entity.type !== "percentage") {
    const hasSign = /[%‰]/.test(otherSide.text.slice(other.end, other.end + REACH));
    if (!hasSign && says(otherSide, "percent", other.end, other.end + REACH) === false) return "percent";
  }
  if (one.entity.type === "amount" && other.entity.type !== "amount") {
    const around = [Math.max(0, start - REACH), other.end + REACH] as const;
    const hasSign = /\p{Sc}|(?<!\p{L})\p{Lu}{3}(?!\p{Lu})/u.test(otherSide.text.slice(...around));
    if (!hasSign && says(otherSide, "money", 0, otherSide.text.length) === false) return "currency";
  }
  return undefined;
}

/** For sums that no entity rule reads as amounts, such as `five hundred euros`. */
function areOtherCurrencies([source, target]: Sides, a: Quantity, b: Quantity): boolean {
  const named = (side: CheckedSide, { entity, phrase }: Quantity): NamedCurrency | undefined =>
    entity.type === "number" ? currencyAfter(side, phrase.end) : undefined;
  const contradicts = (side: CheckedSide, words: NamedCurrency | undefined, { entity, measure }: Quantity): boolean =>
    !!words && entity.type === "amount" && !!measure && namesOtherThan(side, words, measure);
  const [ours, theirs] = [named(source, a), named(target, b)];
  if (ours && theirs) return !ours.codes.some((code) => theirs.codes.includes(code));
  return contradicts(source, ours, b) || contradicts(target, theirs, a);
}

/** Whether a currency's code has become a word that several currencies share, as `USD` has in `Dollar`. */
function isVaguerCurrency([source, target]: Sides, a: Quantity, b: Quantity): boolean {
  const [ours, theirs] = [a, b].map(({ entity }) => entity.fields.find(({ role }) => role === "currency"));
  if (!ours || textAt(source.text, ours) !== ours.value || target.text.includes(ours.value)) return false;
  return (currencyAfter(target, theirs ? theirs.start - 1 : b.phrase.end)?.codes.length ?? 0) > 1;
}

function changeOfMeasure([source, target]: Sides, [a, b]: QuantityPair): Message | undefined {
  const lost = signOnlyOn(source, a, target, b);
  if (lost) return message(`fault.${lost}-lost`);
  const added = signOnlyOn(target, b, source, a);
  if (added) return message(`fault.${added}-added`);
  if (areOtherCurrencies([source, target], a, b)) return message("fault.other-currency");
  if (isVaguerCurrency([source, target], a, b)) return message("fault.vague-currency");
  if (a.measure === b.measure) return undefined;
  const [ours, theirs] = a.unit && b.unit ? [a.unit, b.unit] : [a.timeUnit, b.timeUnit];
  if (ours && theirs)
    return message("fault.other-unit", { ours: message(`measure.${ours}`), theirs: message(`measure.${theirs}`) });
  if (a.entity.type !== b.entity.type) return undefined;
  return { amount: message("fault.other-currency"), percentage: message("fault.other-sign") }[a.entity.type];
}

/** Equal figures must also count the same things. */
export function checkMeasures(sides: Sides, pairs: readonly QuantityPair[]): Warning[] {
  const differing = pairs.filter(([a, b]) => a.measure !== b.measure);
  const crossed = new Set<QuantityPair>();
  const swaps = pairOff([...differing], [...differing], (one, other) => {
    if (crossed.has(one) || crossed.has(other) || !areCrossed(one, other)) return false;
    crossed.add(one).add(other);
    return true;
  });
  const mixed = pairs.length > 1 && regrouped(pairs);
  const moved = [...swaps, ...(mixed ? [mixed] : [])].map(([[a, b], [c, d]]) =>
    changeWarning(
      sides,
      "figure",
      "fault.figures-regrouped",
      enclosingSpan([a.phrase, c.phrase])!,
      enclosingSpan([b.phrase, d.phrase])!,
    ),
  );
  const changed = pairs.flatMap((pair) => {
    const change = crossed.has(pair) ? undefined : changeOfMeasure(sides, pair);
    return change ? [figureWarning(sides, pair[0].phrase, pair[1].phrase, change)] : [];
  });
  // A figure and its repetition in words share one unit.
  const once = changed.filter((one, at) => changed.findIndex((other) => other.target?.end === one.target?.end) === at);
  return [...moved, ...once];
}
