import { type Context, type Frame, isWord, type Part, type Side } from "./frame.ts";

// Bounded, because frames are tried on the memory with the runtime's own, backtracking, expressions.
const SLOTS = {
  figure: "\\d{1,12}",
  "figure and letter": "\\d{1,12}[a-z]?",
  letters: "\\p{L}{1,30}",
  name: "[A-Z][\\w&'’-]{0,30}(?: [A-Z][\\w&'’-]{0,30}){0,5}",
};
export const ANY_WORD = "\\p{L}{1,30}";

const escaped = (mark: string): string => (/[\\^$.*+?()[\]{}|<>`]/.test(mark) ? `\\${mark}` : mark);

function patternOfContent(part: Part): string {
  if (part.kind === "choice") return `<${part.role}>`;
  if (part.kind === "slot") return `<${part.role}: ${SLOTS[part.holds]}>`;
  return part.forms.every(isWord) ? `\`${part.forms.join("|")}\`` : [...part.forms[0]!].map(escaped).join("");
}

/** `instead` may give another pattern for a part. */
export function patternOfParts(parts: readonly Part[], instead?: (at: number) => string | undefined): string {
  return parts
    .map((part, at) => {
      const space = at === 0 ? "" : part.isLoose ? " ?" : part.isSpaced ? " " : "";
      const pattern = space + (instead?.(at) ?? patternOfContent(part));
      return part.isOptional ? `(?:${pattern})?` : pattern;
    })
    .join("");
}

export function inContext(pattern: string, context?: Context): string {
  if (!context) return pattern;
  const between = context.reach > 0 ? `(?: ${ANY_WORD}){0,${context.reach}}?` : "";
  const word = `\`${context.stem}\`\\p{L}{0,20}`;
  return context.place === "after"
    ? `<entity: ${pattern}>${between} ${word}`
    : `${word}${between} <entity: ${pattern}>`;
}

/** A side as a rule's `Match`. */
export function matchOf({ parts, contexts }: Frame, side: Side): string {
  return inContext(patternOfParts(parts[side]), contexts[side]);
}

/** A side as it is written, with `fill` giving the text of each role. */
export function textOf(parts: readonly Part[], fill: (part: Part & { role: string }) => string): string {
  return parts
    .filter(({ isExtra }) => !isExtra)
    .map((part, at) => (at > 0 && part.isSpaced ? " " : "") + (part.kind === "constant" ? part.forms[0] : fill(part)))
    .join("");
}
