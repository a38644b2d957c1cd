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

export function fill(template: string, language: string, textOf: (name: string) => string): string {
  return template.replace(PLACEHOLDER, (_, name: string, forms?: string, isLanguage?: string) => {
    if (isLanguage) return languageNames(textOf(name), language);
    if (forms === undefined) return textOf(name);
    const words = forms.split("|");
    return words[PLURAL_ORDER.indexOf(new Intl.PluralRules(language).select(Number(textOf(name))))] ?? words.at(-1)!;
  });
}
