import type { ForecastPoint } from "../../../src/model/worklist.ts";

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
