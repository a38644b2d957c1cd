// Every text that the library shows to a person is a code with its arguments. A catalogue for each language gives the
// wording, so programs and stored decisions depend on the code alone.
//
// en/ and pl/ hold the catalogues, and each file there opens with the code prefixes that it takes. template.ts explains
// the placeholders. from-english.ts recovers the codes of sentences that an older memory stored.
//
// An entry whose code ends in `.page` is the workbench's wording of a message that otherwise names a command or option.
import { ENGLISH } from "./en/index.ts";
import { type ArgumentsOf, fill } from "./template.ts";

export type MessageCode = Exclude<keyof typeof ENGLISH, `${string}.page`>;

/** A message may hold others. Several of them are joined by semicolons. */
export type Argument = string | number | Message | readonly Message[];

export interface Message {
  readonly code: MessageCode;
  readonly args: Readonly<Record<string, Argument>>;
  /** The English wording, which may change from one release to the next. */
  readonly message: string;
}

type ArgumentList<Code extends MessageCode> = [ArgumentsOf<(typeof ENGLISH)[Code]>] extends [never]
  ? []
  : [Readonly<Record<ArgumentsOf<(typeof ENGLISH)[Code]>, Argument>>];

export function message<Code extends MessageCode>(code: Code, ...given: ArgumentList<Code>): Message {
  return withArguments(code, given[0] ?? {});
}

/** Wraps a text that is shown untranslated, such as another library's error or a note from a user's file. */
export const verbatim = (text: string): Message => message("text.as-given", { text });

export function withArguments(code: MessageCode, args: Message["args"]): Message {
  return { code, args, message: fill(ENGLISH[code], "en", (name) => textOf(args[name]!, (inner) => inner.message)) };
}

function textOf(argument: Argument, wordingOf: (inner: Message) => string): string {
  if (typeof argument !== "object") return String(argument);
  return "code" in argument ? wordingOf(argument) : argument.map(wordingOf).join("; ");
}

/** A message without the fields of the warning or fault that carries it. */
export const bareMessage = ({ code, args, message }: Message): Message => ({ code, args, message });

/** Equal for two messages of one code and the same arguments, however a release words them. */
export function identityOf({ code, args }: Message): string {
  const plain = (argument: Argument): unknown =>
    typeof argument === "object" ? [argument].flat().map(identityOf) : String(argument);
  return JSON.stringify([
    code,
    Object.keys(args)
      .sort()
      .map((name) => [name, plain(args[name]!)]),
  ]);
}

/** The same message with each text among its arguments changed. */
export function mapTexts({ code, args }: Message, change: (text: string) => string): Message {
  const mapped = (argument: Argument): Argument => {
    if (typeof argument !== "object") return typeof argument === "string" ? change(argument) : argument;
    return "code" in argument ? mapTexts(argument, change) : argument.map((inner) => mapTexts(inner, change));
  };
  return withArguments(code, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, mapped(value)])));
}

/** A message as the workbench shows it. A stored one whose code has since gone keeps its English wording. */
export function pageWording(shown: Message, catalogue: Readonly<Record<string, string>>, language: string): string {
  const template = catalogue[`${shown.code}.page`] ?? catalogue[shown.code];
  if (template === undefined) return shown.message;
  const wordingOf = (inner: Message): string => pageWording(inner, catalogue, language);
  return fill(template, language, (name) => textOf(shown.args[name] ?? "", wordingOf));
}
