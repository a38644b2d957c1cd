import type { formats as english } from "../en/formats.ts";
import type { Translated } from "../template.ts";

export const formats: Translated<typeof english> = {};
