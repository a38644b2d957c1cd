import type { evaluate as english } from "../en/evaluate.ts";
import type { Translated } from "../template.ts";

export const evaluate: Translated<typeof english> = {};
