// Two places hold a warning or a doubt as a bare English sentence: a memory of format 1, and the doubts of an exchange
// file, which people read. Such a sentence gets its code back as it comes in. Nothing else reads a message's text.

import { draft } from "./en/draft.ts";
import { ENGLISH } from "./en/index.ts";
import { type Argument, type Message, type MessageCode, verbatim, withArguments } from "./index.ts";
import { PLACEHOLDER } from "./template.ts";

const NESTED = ["what", "ours", "theirs"];
/** These join whole messages, so none of them is a part of a sentence. */
const COMPOUND = ["draft.explained", "draft.noted", "draft.several"];
const NUMBERS = ["count", "percent", "support", "unit"];
const SINGLE_WORDS = ["id", "type"];
const SEPARATOR = "; ";
/** Every way to cut a sentence may be tried, so a text with more places to cut than any real one stays as it is. */
const MOST = { characters: 3000, marks: 60 };

/** The most specific first. `parts` has fixed text at its even places, and the names of arguments between. */
const TEMPLATES = Object.entries(ENGLISH)
  .filter(([code]) => (code in draft && !code.endsWith(".page")) || code.startsWith("doubt."))
  .map(([code, template]) => ({
    code: code as MessageCode,
    parts: template.split(/\{(\w+)(?::language)?\}/),
    fixed: template.replace(PLACEHOLDER, "").length,
  }))
  .sort((a, b) => b.fixed - a.fixed);

/** The message whose English wording this is. Any other sentence is kept as it is given. */
export function fromEnglish(sentence: string): Message {
  const known = new Map<string, Message | undefined>();

  function read(text: string): Message | undefined {
    if (known.has(text)) return known.get(text);
    known.set(text, undefined);
    for (const { code, parts } of TEMPLATES) {
      const args = text.endsWith(parts.at(-1)!) && argumentsIn(text, parts);
      if (args) return known.set(text, withArguments(code, args)).get(text);
    }
    return undefined;
  }

  /** The shortest first item that leaves a list behind it. */
  function readList(text: string): Message[] | undefined {
    for (let end = text.indexOf(SEPARATOR); end >= 0; end = text.indexOf(SEPARATOR, end + 1)) {
      const first = read(text.slice(0, end));
      const rest = first && read(text.slice(end + SEPARATOR.length));
      if (rest) return [first, ...(rest.code === "draft.several" ? (rest.args.reasons as Message[]) : [rest])];
    }
    const only = read(text);
    return only && [only];
  }

  function argument(name: string, text: string): Argument | undefined {
    if (name === "reasons") return readList(text);
    if (NESTED.includes(name)) return COMPOUND.includes(read(text)?.code ?? "") ? undefined : read(text);
    if (NUMBERS.includes(name)) return /^(?:0|[1-9]\d{0,14})$/.test(text) ? Number(text) : undefined;
    // A quotation that seems to close and open again is two arguments, or two messages.
    return (SINGLE_WORDS.includes(name) ? /\s/ : /"[:;] |; "|" or "/).test(text) ? undefined : text;
  }

  function argumentsIn(text: string, [fixed = "", name, ...rest]: readonly string[]): Message["args"] | undefined {
    if (name === undefined) return text === fixed ? {} : undefined;
    if (!text.startsWith(fixed)) return undefined;
    const next = rest[0]!;
    const first = rest.length === 1 ? text.length - next.length : text.indexOf(next, fixed.length);
    for (let end = first; end >= fixed.length; end = rest.length === 1 ? -1 : text.indexOf(next, end + 1)) {
      const others = argumentsIn(text.slice(end), rest);
      const value = others && argument(name, text.slice(fixed.length, end));
      if (value !== undefined) return { [name]: value, ...others };
    }
    return undefined;
  }

  const isPlausible = sentence.length <= MOST.characters && sentence.split(/[":;]/).length <= MOST.marks;
  return (isPlausible && read(sentence)) || verbatim(sentence);
}
