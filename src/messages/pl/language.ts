import type { language as english } from "../en/language.ts";
import type { Translated } from "../template.ts";

export const language: Translated<typeof english> = {};
