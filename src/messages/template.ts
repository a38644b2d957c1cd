// The notation of the catalogues. `{name}` stands for an argument. `{count|unit|units}` stands for the word that
// agrees with a number: the forms follow CLDR's plural categories one, few and many, and the last serves the rest.

type NameIn<Placeholder> = Placeholder extends `${infer Name}|${string}` ? Name : Placeholder;

/** The names of a template's arguments, so that a missing or misspelt one does not compile. */
export type ArgumentsOf<Template> = Template extends `${string}{${infer Placeholder}}${infer Rest}`
  ? NameIn<Placeholder> | ArgumentsOf<Rest>
  : never;

/** Another language's catalogue has every entry of the English one. */
export type Translated<English> = Readonly<Record<keyof English, string>>;

export const PLACEHOLDER = /\{(\w+)(?:\|([^{}]*))?\}/g;

const PLURAL_ORDER = ["one", "few", "many"];

export function fill(template: string, language: string, textOf: (name: string) => string): string {
  return template.replace(PLACEHOLDER, (_, name: string, forms?: string) => {
    if (forms === undefined) return textOf(name);
    const words = forms.split("|");
    return words[PLURAL_ORDER.indexOf(new Intl.PluralRules(language).select(Number(textOf(name))))] ?? words.at(-1)!;
  });
}
