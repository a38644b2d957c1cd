import type { Locale } from "../format.ts";
import { ADVICE, withoutCommands } from "./advice.ts";
import { ERRORS } from "./errors.pl.ts";
import { Phrasebook, type Phrases } from "./phrasebook.ts";
import { WARNINGS } from "./warnings.pl.ts";

export interface Worded {
  readonly text: string;
  readonly lang: Locale;
}

const adviceIn = (locale: Locale): Phrases =>
  Object.fromEntries(Object.entries(ADVICE).map(([key, wordings]) => [key, wordings[locale]]));

const ADVISERS = { en: new Phrasebook(adviceIn("en")), pl: new Phrasebook(adviceIn("pl")) };
const POLISH = { warnings: new Phrasebook(WARNINGS), errors: new Phrasebook(ERRORS, WARNINGS) };

function worded(message: string, locale: Locale, polish: Phrasebook): Worded {
  const text = locale === "pl" ? polish.reword(message) : undefined;
  return text === undefined ? { text: message, lang: "en" } : { text, lang: locale };
}

/** A warning, a repair's evidence or a doubt in the page's language, or else in the library's English. */
export const warningIn = (locale: Locale, message: string): Worded => worded(message, locale, POLISH.warnings);

/** The same for an error or a note on a file, with no advice for the command line. */
export function errorIn(locale: Locale, message: string): Worded {
  const text = ADVISERS[locale].reword(message);
  return text === undefined ? worded(withoutCommands(message), locale, POLISH.errors) : { text, lang: locale };
}
