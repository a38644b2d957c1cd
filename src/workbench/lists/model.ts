import type { Message } from "../../messages/index.ts";
import { type ForecastPoint, forecastAt, savingAt, type WorkRates } from "../../model/forecast.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import type { Problem } from "../../model/problem.ts";
import type { Warning } from "../../model/suggestion.ts";
import { budgetsToReach, type Variant, type Worklist, type WorklistItem } from "../../model/worklist.ts";

/** A mined list that is kept in a memory while people work on it. */
export interface ListHead extends LanguagePair, Pick<Worklist, "settings" | "forecast"> {
  readonly id: string;
  readonly name: string;
  readonly client?: string;
  readonly createdAt: string;
  /** Where the list is cut. It was mined for the larger `settings.budget`. */
  readonly budget: number;
  /** Names that a person hid, beyond those that masking found. */
  readonly hidden: readonly string[];
  readonly problems: readonly Problem[];
}

export interface Wording extends Variant {
  /** What the documents have, where something in it is hidden. Never exported. */
  readonly original?: string;
}

export interface StoredItem extends Pick<WorklistItem, "kind" | "documents" | "context" | "standIns" | "saves"> {
  /** Absent in a list of the first release. */
  readonly occurrences?: number;
  /** The mined source, then its variants. */
  readonly wordings: readonly Wording[];
  readonly originalContext?: string;
  /** The wording that stands for the cluster. */
  readonly choice: number;
  /** A person's own wording, in the place of the chosen one. */
  readonly edited?: string;
  /** The sources that it has had before, since a vendor may have been sent any of them. Never shown or exported. */
  readonly formerSources?: readonly string[];
  readonly dropped?: boolean;
  readonly target: string;
  readonly warnings: readonly Warning[];
  /** The file that brought a translation, and its doubts. `target` is what was `given`, with hidden names masked. */
  readonly returned?: {
    readonly file: string;
    readonly target: string;
    readonly given?: string;
    readonly doubts: readonly Message[];
  };
  /** A returned row that had no free item to go to. It costs no budget and is never exported. */
  readonly extra?: boolean;
  /** What was last put in the memory. `current` ends with the next change to either side. */
  readonly confirmed?: {
    /** A term has none. */
    readonly unit?: number;
    /** For a term: the glossary had not accepted it before. */
    readonly isOwnTerm?: boolean;
    readonly source: string;
    readonly target: string;
    readonly current: boolean;
  };
}

/** A capitalised word or a number that is still shown, and may be private. */
export interface Suspect {
  readonly word: string;
  /** Whether the dictionary has it in lower case. */
  readonly isOrdinary: boolean;
  readonly isNumber: boolean;
}

export type ItemState = "open" | "draft" | "returned" | "confirmed" | "dropped";

/** An item as it is shown, translated and exported: with everything hidden that should be. */
export interface ListItem extends Omit<StoredItem, "edited" | "formerSources" | "dropped" | "returned" | "confirmed"> {
  readonly key: string;
  readonly state: ItemState;
  readonly source: string;
  readonly isEdited: boolean;
  /** Its target is the draft that the vendor was sent. */
  readonly isUntouched: boolean;
  readonly words: number;
  /** The words that a person's own hiding took out, in the forms that the item had. */
  readonly hiddenForms: readonly string[];
  readonly suspects: readonly Suspect[];
}

export interface ListView extends ListHead {
  readonly items: readonly ListItem[];
}

export interface ListSummary extends Pick<ListHead, "id" | "name" | "client" | "createdAt"> {
  readonly documents: number;
  /** Of the items within the budget. */
  readonly items: number;
  readonly words: number;
  readonly confirmed: number;
  readonly returned: number;
}

type Budgeted = Pick<ListItem, "state" | "words" | "extra" | "kind">;

const costOf = ({ state, extra, words }: Budgeted): number => (state === "dropped" || extra ? 0 : words);
export const wordsOf = (items: readonly Budgeted[]): number => items.reduce((sum, item) => sum + costOf(item), 0);

/**
 * The best items that fit the budget, with the dropped ones between them, which cost nothing. An item that somebody
 * has translated stays in sight wherever the budget is moved.
 */
export function withinBudget<T extends Budgeted>(items: readonly T[], budget: number): T[] {
  const needed = budgetsToReach(items.map((item) => ({ kind: item.kind, words: costOf(item) })));
  return items.filter(
    (item, at) => needed[at]! <= budget || item.extra || (item.state !== "open" && item.state !== "dropped"),
  );
}

/** Whether a vendor still has to translate it. */
export function isForExport({ state, extra, isUntouched }: Budgeted & Pick<ListItem, "isUntouched">): boolean {
  return !extra && (state === "open" || state === "draft" || (state === "returned" && isUntouched));
}

/**
 * The per cent of the work on new documents that the confirmed items save, and that all within the budget would. Each
 * item has the rise of the forecast's curve along its own words, so items may be done in any order.
 */
export function gainedShare(
  items: readonly Budgeted[],
  curve: readonly ForecastPoint[],
  budget: number,
  rates: WorkRates,
): { gained: number; possible: number } {
  const kept = new Set(withinBudget(items, budget));
  const savedBy = (words: number): number => savingAt(forecastAt(curve, words), rates).value;
  const listed = items.filter(({ extra }) => !extra);
  const needed = budgetsToReach(listed);
  let [gained, possible, words] = [0, 0, 0];
  for (const [at, item] of listed.entries()) {
    // A term matches no sentence, so the curve's rise belongs to the others.
    if (item.kind === "term") continue;
    const rise = savedBy(needed[at]!) - savedBy(words);
    words = needed[at]!;
    if (item.state === "dropped" || !kept.has(item)) continue;
    possible += rise;
    if (item.state === "confirmed") gained += rise;
  }
  return { gained, possible };
}
