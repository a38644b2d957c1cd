import { anyOf, LETTER, type MeasureUnit, type TimeUnit } from "../../language/meaning-rules.ts";
import type { Entity } from "../../model/entity.ts";
import type { Span } from "../../model/segment.ts";
import { type CheckedSide, readerFrom } from "../side.ts";
import { type Figure, figuresOf, isNumeric } from "./figure.ts";
import { unitAfter } from "./vocabulary.ts";

/** A figure with what the words around it say of it. */
export interface Quantity extends Figure {
  /** Other keys that it may rightly have: `1990` for the `90` of `1989/90`. */
  readonly aliases: readonly string[];
  /** What it counts, where that is known: a currency's code, `%`, a unit, or its role in a date or reference. */
  readonly measure?: string;
  readonly timeUnit?: TimeUnit;
  readonly unit?: MeasureUnit;
  /** The figure with its scale and unit, or its whole entity. */
  readonly phrase: Span;
}

const ROMAN_DIGITS: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100 };
const MEASURING_ROLES = new Set([
  "day",
  "month",
  "hour",
  "minute",
  "article",
  "paragraph",
  "point",
  "annex",
  "chapter",
]);
const COUNTING_TYPES = new Set(["number", "amount"]);
const LABELS = new Set(["letter", "annex", "chapter", "article", "section", "act", "indent"]);

export const isInWords = ({ role }: Figure): boolean => role === "words" || role === "count";
/** The `b` of `point (b)`, or the `II` of `Annex II`. */
export const isLetter = ({ role, text }: Figure): boolean => LABELS.has(role) && !/\p{N}/u.test(text);

function romanValue(text: string): string[] {
  if (!/^[IVXLC]+$/.test(text)) return [];
  const digits = [...text].map((letter) => ROMAN_DIGITS[letter]!);
  return [String(digits.reduce((sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0))];
}

/** Moves the decimal point in the digits, since `1.1 * 1e6` is not exact. */
function scaled(key: string, power: number): string {
  const [whole, fraction = ""] = key.split(".");
  const digits = `${whole}${fraction.padEnd(power, "0").slice(0, power)}`.replace(/^0+(?=\d)/, "");
  return fraction.length > power ? `${digits}.${fraction.slice(power)}` : digits;
}

interface ScaleOrPeriod {
  readonly power?: number;
  readonly timeUnit?: TimeUnit;
  readonly end: number;
}

const scaleOrPeriodAt = readerFrom(({ quantities: { scales, timeUnits, beforeUnit } }) => {
  const groups = (lists: object): string =>
    Object.values(lists)
      .map((list) => `(${anyOf(list)})`)
      .join("|");
  const scale = new RegExp(`\\s?(?:${groups(scales)})(?!${LETTER})`, "y");
  const repetition = "(?:\\s?\\([^()]{1,40}\\)|\\))?";
  const unit = new RegExp(
    `${repetition}\\.?[\\s-]*(?:${anyOf(beforeUnit)}[\\s-]+){0,2}(?:${groups(timeUnits)})(?!${LETTER})`,
    "y",
  );
  return ({ folded }, at: number): ScaleOrPeriod => {
    const labelAt = (pattern: RegExp, lists: object): string | undefined => {
      pattern.lastIndex = at;
      const match = pattern.exec(folded) ?? undefined;
      return match && Object.keys(lists)[match.slice(1).findIndex(Boolean)];
    };
    const power = labelAt(scale, scales);
    if (power) return { power: Number(power), end: scale.lastIndex };
    const timeUnit = labelAt(unit, timeUnits) as TimeUnit | undefined;
    return { timeUnit, end: timeUnit ? unit.lastIndex : at };
  };
});

function aliasesOf(figure: Figure, { text }: CheckedSide): string[] {
  if (isLetter(figure)) return romanValue(figure.text);
  if (figure.entity.type === "act" && figure.role === "year") return [String(Number(figure.key) % 100)];
  const [, first] = /(?<!\d)([12]\d{3})[/–-]$/.exec(text.slice(Math.max(0, figure.start - 6), figure.start)) ?? [];
  if (!first || !/^\d\d$/.test(figure.text)) return [];
  const year = Number(first.slice(0, 2) + figure.text);
  return [String(year < Number(first) ? year + 100 : year)];
}

function measureOf({ role, entity }: Figure): string | undefined {
  if (entity.type === "percentage") return entity.text.includes("‰") ? "‰" : "%";
  if (entity.type === "amount") return entity.fields.find((field) => field.role === "currency")?.value;
  if (entity.type === "fraction") return role;
  if (role === "section") return "article";
  return MEASURING_ROLES.has(role) ? `${role}${entity.type === "provision" ? "" : " of a date"}` : undefined;
}

function quantityOf(figure: Figure, side: CheckedSide, readsScales: boolean): Quantity {
  const { entity, key, role, value, start, text } = figure;
  const counts = COUNTING_TYPES.has(entity.type) && isNumeric(figure);
  const { power, timeUnit: period, end = 0 } = (counts ? scaleOrPeriodAt(side, figure.end) : undefined) ?? {};
  // `2019. év` and `2019 rok` are dates.
  const timeUnit = entity.type === "amount" || (period === "year" && Number(key) > 999) ? undefined : period;
  const unit = counts && entity.type === "number" && !period ? unitAfter(side, end) : undefined;
  const full = power ? scaled(key, power) : key;
  return {
    entity,
    role,
    value,
    text,
    start,
    end: figure.end,
    key: readsScales ? full : key,
    aliases: power && !readsScales ? [full] : aliasesOf(figure, side),
    measure: timeUnit ?? unit?.label ?? measureOf(figure),
    timeUnit,
    unit: unit?.label,
    phrase: { start: entity.start, end: Math.max(entity.end, unit?.end ?? (power || timeUnit ? end : 0)) },
  };
}

/** The `2` of `2 to 3 million` may share the scale. */
function sharingScale(quantity: Quantity, next: Quantity | undefined): Quantity {
  if (!next || next.start - quantity.end > 6 || !isNumeric(next) || !isNumeric(quantity)) return quantity;
  const power = Math.round(Math.log10(Number(next.key) / Number(next.value)));
  return power >= 3 ? { ...quantity, aliases: [...quantity.aliases, scaled(quantity.key, power)] } : quantity;
}

/** `readsScales` is false where the other side's pack would not know its own word for a million. */
export function quantitiesOf(side: CheckedSide, readsScales: boolean): Quantity[] {
  return figuresOf(side)
    .filter((figure) => /\p{N}/u.test(figure.value) || isLetter(figure))
    .map((figure) => quantityOf(figure, side, readsScales))
    .map((quantity, at, all) => sharingScale(quantity, all[at + 1]));
}

/** Numbers that no entity rule reads: `third`, `dwudziestego pierwszego`, `hathavi`. */
export const countsOf = readerFrom(({ quantities: { counts, compounds } }) => {
  const values = Object.keys(counts).map(Number);
  const groups = Object.values(counts).map((list) => `(${anyOf(list)})`);
  const pattern = new RegExp(`(?<!${LETTER})(?:${groups.join("|")})(?:(?!${LETTER})|(?=${anyOf(compounds)}))`, "g");
  return (side): Quantity[] => {
    const found: Quantity[] = [];
    for (const match of side.folded.matchAll(pattern)) {
      let [start, value] = [match.index, values[match.indexOf(match[0], 1) - 1]!];
      const end = start + match[0].length;
      const tens = found.at(-1);
      if (tens && /^[2-9]0$/.test(tens.key) && value < 10 && start - tens.end === 1) {
        [start, value] = [found.pop()!.start, Number(tens.key) + value];
      }
      const [text, key] = [side.text.slice(start, end), String(value)];
      const entity: Entity = { kind: "entity", type: "number", text, start, end, fields: [] };
      found.push(quantityOf({ role: "count", value: key, key, text, start, end, entity }, side, false));
    }
    return found;
  };
});
