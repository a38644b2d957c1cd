import type { draft as english } from "../en/draft.ts";
import type { Translated } from "../template.ts";

export const draft: Translated<typeof english> = {};
