import type { operations as english } from "../en/operations.ts";
import type { Translated } from "../template.ts";

export const operations: Translated<typeof english> = {};
