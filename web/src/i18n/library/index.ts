import { ENGLISH } from "../../../../src/messages/en/index.ts";
import { type Message, pageWording } from "../../../../src/messages/index.ts";
import { POLISH } from "../../../../src/messages/pl/index.ts";
import type { Locale } from "../format.ts";
import { ADVICE, withoutCommands } from "./advice.ts";
import { ERRORS } from "./errors.pl.ts";
import { Phrasebook, type Phrases } from "./phrasebook.ts";

export interface Worded {
  readonly text: string;
  readonly lang: Locale;
}

const adviceIn = (locale: Locale): Phrases =>
  Object.fromEntries(Object.entries(ADVICE).map(([key, wordings]) => [key, wordings[locale]]));

const ADVISERS = { en: new Phrasebook(adviceIn("en")), pl: new Phrasebook(adviceIn("pl")) };
const POLISH_ERRORS = new Phrasebook(ERRORS);

function worded(message: string, locale: Locale, polish: Phrasebook): Worded {
  const text = locale === "pl" ? polish.reword(message) : undefined;
  return text === undefined ? { text: message, lang: "en" } : { text, lang: locale };
}

const CATALOGUES = { en: ENGLISH, pl: POLISH };

/** A message in the page's language. A text that no catalogue has stays as it was given, which is mostly English. */
export function messageIn(locale: Locale, said: Message): Worded {
  const isWorded = said.code !== "text.as-given" && said.code in CATALOGUES[locale];
  return { text: pageWording(said, CATALOGUES[locale], locale), lang: isWorded ? locale : "en" };
}

/** An error or a note on a file in the page's language, with no advice for the command line. */
export function errorIn(locale: Locale, message: string): Worded {
  const text = ADVISERS[locale].reword(message);
  return text === undefined ? worded(withoutCommands(message), locale, POLISH_ERRORS) : { text, lang: locale };
}
