import type { Conventions } from "../conventions.ts";

export function conventionsFor(code: string): Conventions {
  // Naming English second keeps the machine's own locale out of the result for a language that Intl lacks.
  const parts = new Intl.NumberFormat([code, "en"], { numberingSystem: "latn" }).formatToParts(1234567.5);
  const mark = (type: string): string | undefined => parts.find((part) => part.type === type)?.value;
  return {
    decimalMark: mark("decimal") ?? ".",
    groupMark: mark("group") ?? " ",
    formCounted: () => undefined,
    showsGender: /./,
  };
}
