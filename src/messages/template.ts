// The notation of the catalogues. `{name}` stands for an argument. `{count|unit|units}` stands for the word that
// agrees with a number: the forms follow CLDR's plural categories one, few and many, and the last serves the rest.
// `{name:language}` stands for the name of a language, or of several, whose tags are the argument.

type NameIn<Placeholder> = Placeholder extends `${infer Name}${"|" | ":"}${string}` ? Name : Placeholder;

/** The names of a template's arguments, so that a missing or misspelt one does not compile. */
export type ArgumentsOf<Template> = Template extends `${string}{${infer Placeholder}}${infer Rest}`
  ? NameIn<Placeholder> | ArgumentsOf<Rest>
  : never;

/** Another language's catalogue has every entry of the English one. */
export type Translated<English> = Readonly<Record<keyof English, string>>;

export const PLACEHOLDER = /\{(\w+)(?:\|([^{}]*)|(:language))?\}/g;

const PLURAL_ORDER = ["one", "few", "many"];

const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i;

/** A file may name its language in any way, and what is no tag is left as it is. */
function languageNames(tags: string, language: string): string {
  const names = new Intl.DisplayNames(language, { type: "language" });
  return tags.replace(/[^, ]+/g, (tag) => (LANGUAGE_TAG.test(tag) ? names.of(tag)! : tag));
}

/** Each template in parts: a text, a placeholder's three groups, a text, and so on. The catalogues bound its size. */
const templates = new Map<string, (string | undefined)[]>();
const pluralRules = new Map<string, Intl.PluralRules>();

function wordFor(count: number, forms: string, language: string): string {
  if (!pluralRules.has(language)) pluralRules.set(language, new Intl.PluralRules(language));
  const words = forms.split("|");
  return words[PLURAL_ORDER.indexOf(pluralRules.get(language)!.select(count))] ?? words.at(-1)!;
}

export function fill(template: string, language: string, textOf: (name: string) => string): string {
  if (!templates.has(template)) templates.set(template, template.split(PLACEHOLDER));
  const parts = templates.get(template)!;
  let filled = parts[0]!;
  for (let at = 1; at < parts.length; at += 4) {
    const text = textOf(parts[at]!);
    const forms = parts[at + 1];
    if (parts[at + 2]) filled += languageNames(text, language);
    else filled += forms === undefined ? text : wordFor(Number(text), forms, language);
    filled += parts[at + 3];
  }
  return filled;
}
