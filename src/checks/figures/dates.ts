import { message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { eitherOf, type Sides } from "../side.ts";

/** Stands in for a year that is not given, so that 29 February passes. */
const LEAP_YEAR = 2000;

function isImpossible({ type, fields }: Entity): boolean {
  if (type !== "date") return false;
  const [day, month, year] = ["day", "month", "year"].map((role) => fields.filter((field) => field.role === role));
  if (day!.length !== 1 || month!.length !== 1) return false;
  const lastDay = new Date(Date.UTC(Number(year![0]?.value ?? LEAP_YEAR), Number(month![0]!.value), 0));
  return Number(day![0]!.value) > lastDay.getUTCDate();
}

/** A date that no calendar has is worth a look, even where it is translated faithfully. */
export function checkDates([source, target]: Sides): Warning[] {
  const [ours, theirs] = [source.entities.filter(isImpossible), target.entities.filter(isImpossible)];
  return Array.from({ length: Math.max(ours.length, theirs.length) }, (_, at) => {
    const what = eitherOf([ours[at], theirs[at]].flatMap((date) => date?.text ?? []));
    return warning("figure", message("fault.no-such-date", { what }), ours[at], theirs[at]);
  });
}
