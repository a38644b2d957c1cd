import type { mine as english } from "../en/mine.ts";
import type { Translated } from "../template.ts";

export const mine: Translated<typeof english> = {};
