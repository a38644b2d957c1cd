import type { workers as english } from "../en/workers.ts";
import type { Translated } from "../template.ts";

export const workers: Translated<typeof english> = {};
