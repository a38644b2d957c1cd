// Pairs the equal figures of the two sides greedily, from the strictest likeness to the loosest.

import type { Entity } from "../../model/entity.ts";
import { pairOff } from "../side.ts";
import { canTranslate, isNumeric } from "./figure.ts";
import { isInWords, type Quantity } from "./quantities.ts";

export type QuantityPair = readonly [source: Quantity, target: Quantity];

export interface Pairing {
  /** Equal figures, apart from those of entities that agree in every part. */
  readonly pairs: QuantityPair[];
  readonly lost: Quantity[];
  readonly added: Quantity[];
}

export function areEqual(a: Quantity, b: Quantity): boolean {
  if (a.key === b.key) return canTranslate(a, b);
  return a.aliases.includes(b.key) || b.aliases.includes(a.key);
}

export function byEntity(quantities: readonly Quantity[]): Quantity[][] {
  const groups = new Map<Entity, Quantity[]>();
  for (const one of quantities) groups.get(one.entity)?.push(one) ?? groups.set(one.entity, [one]);
  return [...groups.values()];
}

const outline = (parts: readonly Quantity[]): string =>
  parts
    .map(({ key, measure }) => `${measure} ${key}`)
    .sort()
    .join();

/** Whole dates and references go first, so that a missing one does not borrow figures from its neighbours. */
function withoutEqualEntities(ours: readonly Quantity[], theirs: readonly Quantity[]): [Quantity[], Quantity[]] {
  const [a, b] = [ours, theirs].map((side) =>
    byEntity(side).map((parts) => ({ parts, outline: parts.length > 1 && outline(parts) })),
  );
  pairOff(a!, b!, (one, other) => one.outline !== false && one.outline === other.outline);
  return [a!.flatMap(({ parts }) => parts), b!.flatMap(({ parts }) => parts)];
}

const digitsOf = ({ text }: Quantity): string => text.replace(/\D/g, "");
const isPlain = (one: Quantity): boolean =>
  !["amount", "percentage"].includes(one.entity.type) && !(isNumeric(one) && Number(one.key) !== Number(one.value));

/** `0802 50 00` is `08025000`. */
function dropRegrouped(groups: Quantity[], wholes: Quantity[]): void {
  for (const whole of wholes.filter((one) => isPlain(one) && /^\d{5,}$/.test(one.text))) {
    for (let first = 0; first < groups.length; first++) {
      let [digits, end] = [digitsOf(groups[first]!), first + 1];
      while (digits.length < whole.text.length && groups[end]?.start === groups[end - 1]!.end + 1)
        digits += digitsOf(groups[end++]!);
      if (digits !== whole.text || end === first + 1) continue;
      groups.splice(first, end - first);
      wholes.splice(wholes.indexOf(whole), 1);
      break;
    }
  }
}

interface DigitRun {
  readonly of: Quantity;
  readonly digits: string;
  /** All the runs of its figure. */
  readonly row: string;
}

function runsOf(of: Quantity): DigitRun[] {
  const runs = (isPlain(of) ? (of.text.match(/\p{N}+/gu) ?? []) : []).map((digits) => digits.replace(/^0+(?=.)/, ""));
  return runs.map((digits) => ({ of, digits, row: ` ${runs.join(" ")} ` }));
}

/** `1,500` is one and a half in Polish. */
const differInMark = (a: Quantity, b: Quantity): boolean =>
  [a, b].every(({ role, text }) => role === "number" && /^\d+,\d{3}$/.test(text));

/** `5:00` is not `5 p.m.` */
const areHours = (a: Quantity, b: Quantity): boolean => a.role === "hour" && b.role === "hour";

/** One language may see one code where the other sees several numbers. `2.5` is still not `5.2`. */
function withoutSharedRuns(lost: Quantity[], added: Quantity[]): [Quantity[], Quantity[]] {
  const [ours, theirs] = [lost.flatMap(runsOf), added.flatMap(runsOf)];
  const taken = new Set([...ours, ...theirs].map(({ of }) => of));
  pairOff(
    ours,
    theirs,
    (a, b) =>
      a.digits === b.digits &&
      (a.row.includes(b.row) || b.row.includes(a.row)) &&
      !differInMark(a.of, b.of) &&
      !areHours(a.of, b.of),
  );
  for (const { of } of [...ours, ...theirs]) taken.delete(of);
  return [lost.filter((one) => !taken.has(one)), added.filter((one) => !taken.has(one))];
}

export function pairQuantities(source: readonly Quantity[], target: readonly Quantity[]): Pairing {
  const [ours, theirs] = withoutEqualEntities(source, target);
  const steps: ((a: Quantity, b: Quantity) => boolean)[] = [
    (a, b) => a.measure === b.measure && a.role === b.role && a.entity.type === b.entity.type,
    (a, b) => a.measure === b.measure && a.measure !== undefined && isInWords(a) === isInWords(b),
    (a, b) => isInWords(a) === isInWords(b),
    () => true,
  ];
  const pairs = steps.flatMap((step) => pairOff(ours, theirs, (a, b) => areEqual(a, b) && step(a, b)));
  if (ours.length === 0 || theirs.length === 0) return { pairs, lost: ours, added: theirs };
  dropRegrouped(ours, theirs);
  dropRegrouped(theirs, ours);
  const [lost, added] = withoutSharedRuns(ours, theirs);
  return { pairs, lost, added };
}
