import type { TableRow } from "./table.ts";

/** Known by name and by bare code. The list is short on purpose: `to` and `my` are codes too, but mostly words. */
const LANGUAGES =
  "ar be bg bs ca cs da de el en es et fi fr ga he hr hu is it ja ko lt lv mk mt nb nl no pl pt ro ru sk sl sq sr sv tr uk vi zh".split(
    " ",
  );
const LONGEST_TITLE = 60;
const ROWS_SEARCHED = 20;
const FILLER = new Set("text segment sentence language in tekst jezyk wersja szoveg nyelv".split(" "));

/** For each role of a column, the titles that name it. */
export type ColumnTitles<Role extends string> = Readonly<Record<Role, readonly string[]>>;

export interface Column<Role extends string> {
  readonly role?: Role;
  readonly language?: string;
}

export interface Header<Role extends string> {
  /** Its position in the list of rows. */
  readonly index: number;
  readonly columns: readonly Column<Role>[];
}

/** Lower case with no diacritics, as people type in haste. */
export const folded = (text: string): string =>
  text.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ł", "l");

function keyOf(title: string): string {
  return (folded(title).match(/[\p{L}\p{N}#]+/gu) ?? []).filter((word) => !FILLER.has(word)).join(" ");
}

let languagesByName: Map<string, string> | undefined;

function nameLanguages(): Map<string, string> {
  const shared = ["en", "pl", "hu"].map((locale) => new Intl.DisplayNames(locale, { type: "language" }));
  const names = new Map(Object.entries({ eng: "en", pol: "pl", hun: "hu", polska: "pl", angielska: "en" }));
  for (const code of LANGUAGES) {
    names.set(code, code);
    for (const namer of [...shared, new Intl.DisplayNames(code, { type: "language" })]) {
      names.set(keyOf(namer.of(code) ?? code), code);
    }
  }
  return names;
}

/** `sure` is for a place where only a language can stand, so that a rare code is believed too. */
function languageOf(text: string, sure: (code: string) => boolean): string | undefined {
  languagesByName ??= nameLanguages();
  const [, code = "", rest = ""] = /^([a-z]{2,3})((?:[-_](?:[a-z]{2}|[a-z]{4}|\d{3})){0,2})$/i.exec(text.trim()) ?? [];
  const primary = languagesByName.get(code.toLowerCase()) ?? (code && sure(code.toLowerCase()) ? code : undefined);
  return primary ? primary + rest : languagesByName.get(keyOf(text));
}

/** Reads titles such as `Source`, `EN-gb`, `język polski`, `Target (hu)` and `source_pl`. */
export function columnReader<Role extends string>(
  vocabulary: ColumnTitles<Role>,
  expectedLanguages: readonly string[] = [],
): (title: string) => Column<Role> {
  const roles = new Map<string, Role>();
  for (const role of Object.keys(vocabulary) as Role[]) {
    for (const title of vocabulary[role]) roles.set(keyOf(title), role);
  }
  const expected = (code: string): boolean => expectedLanguages.includes(code);
  return (title) => {
    if (title.length > LONGEST_TITLE) return {};
    const [, main = title, aside = ""] = /^(.*?)[([](.*)[)\]]\W*$/s.exec(title.normalize("NFKC")) ?? [];
    const role = roles.get(keyOf(main));
    if (role) return { role, language: languageOf(aside, () => true) };
    const language = languageOf(main, expected);
    if (language) return { language, role: roles.get(keyOf(aside)) };
    const words = keyOf(main).split(" ");
    for (const [named, rest] of [
      [words.at(-1), words.slice(0, -1)],
      [words[0], words.slice(1)],
    ] as const) {
      const both = { role: roles.get(rest.join(" ")), language: languageOf(named ?? "", expected) };
      if (both.role && both.language) return both;
    }
    return {};
  };
}

/** The first row near the top whose titles are `enough` for the caller. */
export function findHeader<Role extends string>(
  rows: readonly TableRow[],
  readColumn: (title: string) => Column<Role>,
  enough: (columns: readonly Column<Role>[]) => boolean,
): Header<Role> | undefined {
  for (const [index, row] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const columns = row.cells.map(readColumn);
    if (enough(columns)) return { index, columns };
  }
  return undefined;
}
