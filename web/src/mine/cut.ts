import type { ForecastPoint } from "../../../src/model/worklist.ts";
import type { ListItem } from "../../../src/workbench/lists/model.ts";

export const costOf = ({ state, extra, words }: ListItem): number => (state === "dropped" || extra ? 0 : words);
export const wordsOf = (items: readonly ListItem[]): number => items.reduce((sum, item) => sum + costOf(item), 0);
export const isForExport = ({ state, extra }: ListItem): boolean => !extra && (state === "open" || state === "draft");

/** The server's own cut, made here so that the page follows the slider at once. */
export function withinBudget(items: readonly ListItem[], budget: number): ListItem[] {
  let left = budget;
  return items.filter((item) => {
    left -= costOf(item);
    return left >= 0 || item.extra || (item.state !== "open" && item.state !== "dropped");
  });
}

export const ORIGIN: ForecastPoint = { budget: 0, saving: 0, low: 0, high: 0, frequency: 0, random: 0 };

/** On the straight line between the two budgets that were forecast. */
export function forecastAt(curve: readonly ForecastPoint[], budget: number): ForecastPoint {
  const before = curve.findLast((point) => point.budget < budget) ?? ORIGIN;
  const after = curve.find((point) => point.budget >= budget);
  if (!after) return { ...before, budget };
  const share = (budget - before.budget) / (after.budget - before.budget);
  const at = (name: keyof ForecastPoint): number => before[name] + share * (after[name] - before[name]);
  return {
    budget,
    saving: at("saving"),
    low: at("low"),
    high: at("high"),
    frequency: at("frequency"),
    random: at("random"),
  };
}
