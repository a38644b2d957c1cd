import type { memory as english } from "../en/memory.ts";
import type { Translated } from "../template.ts";

export const memory: Translated<typeof english> = {};
