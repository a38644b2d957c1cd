import { plainSegment } from "../../model/segment.ts";
import { type Entry, entryOf, skipped } from "../units/entry.ts";
import { standInsIn } from "./marks.ts";

const DROP = /^(?:drop(?:ped)?|skip|delete|remove|x|usu[nń]|pomi[nń]|t[oö]r[oö]l|t[oö]rl[eé]s|kihagy)$/i;
const KEEP = /^(?:|keep|ok)$/i;
const VARIANT_NUMBER = /^\[?(\d+)(?:[.,]0*)?\]?$/;

/** An item as a person handed it back. */
export interface ReturnedItem {
  readonly source: string;
  readonly target: string;
  /** Nothing, a word for dropping the item, or the number of a variant. */
  readonly choice: string;
  readonly variants: ReadonlyMap<number, string>;
  readonly standIns: readonly string[];
}

export function returnedEntry(place: string, { choice, variants, standIns, ...item }: ReturnedItem): Entry {
  if (DROP.test(choice)) return skipped(place, "the item was dropped");
  const number = VARIANT_NUMBER.exec(choice)?.[1];
  if (!number && !KEEP.test(choice)) {
    return skipped(place, `the choice "${choice}" is neither "drop" nor the number of a variant`);
  }
  const source = number ? variants.get(Number(number)) : item.source;
  if (source === undefined) return skipped(place, `the item has no variant ${number}`);
  const unit = { source: plainSegment(source), target: plainSegment(item.target) };
  return entryOf(place, { ...unit, standIns: standInsIn(source, standIns) }, true);
}
