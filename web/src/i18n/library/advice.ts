import type { Locale } from "../format.ts";

/** What the library advises a person at a terminal, and what to do instead in the workbench. */
export const ADVICE: Readonly<Record<string, Record<Locale, string>>> = {
  "--from and --to are both {language}": { en: "choose two different languages", pl: "wybierz dwa różne języki" },
  "{file}: its first column is {a}; import it with --from {from} --to {to}": {
    en: "{file}: its first column is {a}; choose the direction {from} → {to}, and add it again",
    pl: "{file}: kolumny są w odwrotnej kolejności; wybierz kierunek {from} → {to} i dodaj go ponownie",
  },
  "{file} has {languages}; choose two with --from and --to": {
    en: "{file} has {languages}; choose two of them as the languages",
    pl: "{file} zawiera języki {languages}; wybierz dwa z nich",
  },
  "{file} does not tell both of its languages; give them with --from and --to": {
    en: "{file} does not tell both of its languages; choose them first",
    pl: "{file} nie podaje obu języków; najpierw je wybierz",
  },
  "{a}two languages were not found in it; give its translation as a second path, or --from and --to": {
    en: "{a}two languages were not found in it; add its translation too",
    pl: "{a}nie znaleziono dwóch języków; dodaj także tłumaczenie",
  },
  '{a}; give --client "{client}"': {
    en: '{a}; choose the client "{client}" at the top right',
    pl: "plik należy do innego klienta; wybierz klienta „{client}” w prawym górnym rogu",
  },
  "{a}; give the --client that `precedent translate` was given": {
    en: "{a}; choose the client that it was drafted for at the top right",
    pl: "plik należy do innego klienta; wybierz go w prawym górnym rogu",
  },
};

/** Any other clause that names an option or a command is of no use in a browser. */
export const withoutCommands = (message: string): string =>
  message.replace(/; [^;]*(?:(?<![\w-])--[a-z]+|`precedent )[^;]*$/, "");
