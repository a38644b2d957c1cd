// The secrets that are known by their shape: web addresses, accounts, telephones, postal addresses, and every other
// number that no rule shows to be harmless.
import { countrySpecs } from "ibantools";
import { findPhoneNumbersInText } from "libphonenumber-js";
import type { StandInRules } from "../language/stand-in-rules.ts";
import type { Entity } from "../model/entity.ts";
import type { Span } from "../model/segment.ts";
import { type Lexicon, spanOf, type Word } from "./lexicon.ts";
import { after, before, joined, liesWithin, overlaps, type Secret, spansOf } from "./secret.ts";

const AT = String.raw`(?:@ ?| @ | @(?=[\p{L}\d-]+\.\p{L})| ?[[(](?:at|@)[\])] ?)`;
const DOT = String.raw`(?:\.| ?[[(](?:dot|\.)[\])] ?)`;
/** E-mail and web addresses in any spelling, down to a bare `example.shop`, a `@handle` or a `user_name`. */
export const WEB_ADDRESS = new RegExp(
  String.raw`(?<![\p{L}\p{N}_.+-])(?:${[
    String.raw`[\p{L}\p{N}_.+'-]{1,64}${AT}[\p{L}\p{N}-]+(?:${DOT}[\p{L}\p{N}-]+)*`,
    String.raw`(?:[a-zA-Z]{3,5}://|[wW]{3}\.)[^\s<>"„”“()[\]]*[\p{L}\p{N}/=#]`,
    String.raw`(?:[\p{L}\p{N}_-]{1,63}\.){0,4}[\p{L}\p{N}_-]{2,62}[\p{L}\p{N}](?<=\p{L}\p{N}*)(?:\.(?:[a-z]{2,12}|COM|NET|ORG|PL|HU))+(?![\p{L}\p{N}])(?:/[\p{L}\w/.?=&%#@-]*[\p{L}\w/])?`,
    String.raw`@[\p{L}\p{N}_.]*[\p{L}\p{N}]|[\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)+`,
  ].join("|")})`,
  "gu",
);

const hostOf = (address: string): string =>
  address
    .toLowerCase()
    .replace(/^\w+:\/\/|[/?#].*/g, "")
    .replace(/.*@/, "");

/** A page of a government or of the European Union. An official's e-mail address is still private. */
function isPublicPage(address: string): boolean {
  return !address.includes("@") && /(?:^|\.)(?:gov(?:\.\w\w)?|europa\.eu|int)$/.test(hostOf(address));
}

/** The `zoom` of `support.zoom.co.uk`. */
export function ownersOfWebAddresses(text: string): string[] {
  const addresses = /\.\p{L}\p{L}/u.test(text) ? (text.match(WEB_ADDRESS) ?? []) : [];
  return addresses
    .filter((address) => !isPublicPage(address))
    .flatMap((address) => /([^.]+)\.(?:(?:com?|org|net)\.)?[^.]+$/.exec(hostOf(address))?.[1] ?? []);
}

function webAddressKind(address: string): Secret["kind"] {
  if (new RegExp(`.${AT}`, "u").test(address)) return "email";
  // `Amazon.com` is a name, and so is a handle.
  return /^(?!WWW\.)\p{Lu}[^/]*$|^@|^[^.]*$/u.test(address) ? "name" : "url";
}

/** The registry gives each country's length. Check digits are not read: a mistyped account is as private as any. */
function ibansIn(text: string): Span[] {
  return [...text.matchAll(/(?<![\p{L}\p{N}])([A-Z]{2}) ?\d\d/giu)].flatMap(({ 1: country, index }) => {
    const length = countrySpecs[country!.toUpperCase()]?.chars;
    const account =
      length && new RegExp(`^..(?:[ -]?[A-Z\\d]){${length - 2}}(?![\\p{L}\\p{N}])`, "u").exec(text.slice(index));
    return account ? [{ start: index, end: index + account[0].length }] : [];
  });
}

/** Those with a country code, whether or not the number is in use. The others are long numbers like any. */
function telephonesIn(text: string): Span[] {
  const found = text.includes("+") ? findPhoneNumbersInText(text, { extended: true }) : [];
  return found.map(({ startsAt, endsAt }) => ({ start: startsAt, end: endsAt }));
}

const CODE_PART = String.raw`(?=[\p{L}/.:-]{0,20}\p{N})[\p{L}\p{N}]+(?:[-–/.,:][\p{L}\p{N}]+)*`;
/** Figures with all that is written together with them: `FV/12/2024`, `(81) 532-11-22`, `71/ 33 93 400`. */
const CODE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:\+|\(\+?\d{2,4}\) ?(?=\d\d))?${CODE_PART}(?:(?<=\d)(?:/? | [-/] )(?=\d)${CODE_PART})*`,
  "gu",
);
/** Entities whose figures name nobody. */
const HARMLESS_TYPES = new Set([
  "amount",
  "percentage",
  "date",
  "time",
  "provision",
  "journal",
  "act",
  "court",
  "blank",
]);

interface Code extends Span {
  /** Without the ending or the word that is joined to it, as in `30-day`. */
  readonly text: string;
  readonly digits: number;
  readonly before: string;
  readonly after: string;
  /** The harmless entities that take in a part of it. */
  readonly entities: readonly Entity[];
  /** What those entities leave. */
  readonly rest: string;
}

interface NumberRule {
  readonly name: string;
  readonly isPrivate: boolean;
  applies(code: Code, rules: StandInRules, lexicon: Lexicon): boolean;
}

const YEAR = "(?:19|20)\\d\\d";
const matches = (pattern: string): NumberRule["applies"] => {
  const whole = new RegExp(`^(?:${pattern})$`, "u");
  return ({ text }) => whole.test(text);
};
/** So many characters lie between the word for an act and its number at most. */
const NEAR = 25;
const NUMBER_OF_ACT = new RegExp(`^(?:${YEAR}/\\d{1,4}|\\d{1,4}/${YEAR})(?:/\\p{Lu}{2,3})?$`, "u");

/** The first rule that applies to a number decides. */
export const NUMBER_RULES: readonly NumberRule[] = [
  {
    name: "number of an act",
    isPrivate: false,
    applies: ({ text, before, after }, { citesAnAct }) =>
      NUMBER_OF_ACT.test(text) && citesAnAct.test(`${before.slice(-NEAR)} ${after.slice(0, NEAR)}`),
  },
  {
    name: "announced number",
    isPrivate: true,
    applies: ({ digits, before, entities }, { beforeIdentifier }) =>
      digits >= 3 &&
      beforeIdentifier.test(before) &&
      entities.every(({ type }) => type === "date" && /[.:#] ?$|r $/.test(before)),
  },
  {
    name: "number with a series",
    isPrivate: true,
    applies: ({ text, before, entities }, { beforeCitation }) =>
      /^\d{3}/.test(text) &&
      entities.length === 0 &&
      /(?:\p{Ll},?|\d) \p{Lu}{1,2}[ -]$/u.test(before) &&
      !beforeCitation.test(before),
  },
  {
    name: "amount, date or provision",
    isPrivate: false,
    applies: ({ entities, rest }) =>
      entities.length > 0 && !/\d{4}|\p{Lu}{2}|(?:\d\D*){7}/u.test(rest.replace(new RegExp(YEAR), "")),
  },
  {
    name: "citation",
    isPrivate: false,
    applies: ({ before, digits }, { beforeCitation }) => digits <= 9 && beforeCitation.test(before),
  },
  {
    name: "small number",
    isPrivate: false,
    applies: matches(String.raw`\p{N}{1,3}(?:[.,]\d{1,4})?\p{L}?|\p{L}[-.]?\d{1,2}(?:\.\d{1,2})*|\d{1,2}-\p{Lu}`),
  },
  { name: "year", isPrivate: false, applies: matches(`${YEAR}(?:[-–/]${YEAR})?`) },
  {
    name: "number of a clause",
    isPrivate: false,
    applies: matches(String.raw`(?:[1-9]\d?(?:\.(?:0?[1-9]|[1-9]\d)){1,4}\.?\p{L}?(?: ?[-–,] ?)?)+`),
  },
  {
    name: "range or fraction",
    isPrivate: false,
    applies: matches(
      String.raw`[1-9]/\d{1,2}|24/7|\d{1,2}(?:[.,:]\d\d?)? ?[-–:] ?\d{1,2}(?:[.,:]\d\d?)?|\d{1,3}[-–/]\d{1,2}00|\d \d/\d|24/7/365`,
    ),
  },
  {
    name: "quantity",
    isPrivate: false,
    applies: ({ text, after }) =>
      /^[1-9]\d{0,2}(?:[ .,]\d{3})*[ .,]000$|^[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d\d?)?$/.test(text) ||
      (/^[1-9]\d{0,2}[ .]\d{3}(?:,\d\d?)?$|^[1-9]\d{1,3}00$/.test(text) && /^ \p{Ll}/u.test(after)),
  },
  {
    name: "public abbreviation",
    isPrivate: false,
    applies: ({ text }, _, lexicon) =>
      /^\p{L}+\d\p{L}*$/u.test(text) && lexicon.isIn("publicWords", lexicon.wordsOf(text)[0]!),
  },
  { name: "unexplained number", isPrivate: true, applies: () => true },
];

/** Each number of a text, with the first rule that applies to it. */
export function judgeNumbers(
  text: string,
  entities: readonly Entity[],
  lexicon: Lexicon,
): (Secret & { isPrivate: boolean })[] {
  const harmless = entities.filter(({ type }) => HARMLESS_TYPES.has(type));
  return spansOf(text, CODE).map(({ start, end: last }) => {
    const whole = text.slice(start, last);
    // An abbreviation may be written close before its figure, as in `ust.1`, and an ending or a unit after it.
    const [, lead, code] =
      /^((?:\p{Ll}{1,4}\.)*)(.*?)(?:(?:-\p{L}\p{Ll}+)+|(?<=^[\d.,]+)\p{Ll}{1,4}\d?|-[a-záé])?$/u.exec(whole)!;
    const span = { start: start + lead!.length, end: start + lead!.length + code!.length };
    const own = harmless.filter((entity) => overlaps([entity], span));
    const found: Code = {
      ...span,
      text: code!,
      digits: code!.replace(/\D/g, "").length,
      before: before(text, span.start),
      after: after(text, last),
      entities: own,
      rest: code!.replace(/./g, (one, at) =>
        overlaps(own, { start: span.start + at, end: span.start + at + 1 }) ? " " : one,
      ),
    };
    const rule = NUMBER_RULES.find(({ applies }) => applies(found, lexicon.language.standIns, lexicon))!;
    const kind = /\p{L}{3}/u.test(code!) && /\p{Ll}/u.test(code!) ? "name" : "identifier";
    return { ...span, ...(kind === "name" && { end: last }), kind, rule: rule.name, isPrivate: rule.isPrivate };
  });
}

/** A number takes in its series: the capitals of `WX 4821K` and `QQ 12 34 56 C`, but not the `NIP` that announces it. */
function withSeries(secret: Secret, text: string, words: readonly Word[], lexicon: Lexicon): Secret {
  const isSeries = (word: Word): boolean =>
    /^(?:\p{Lu}\p{L}?|\p{Lu}\p{Lu}?\p{Ll}{1,2}|\p{Lu}[\p{Lu}\d]{2,3}|\d{1,3}\p{Lu}{1,3})$/u.test(word.text) &&
    (word.start > 0 || /^\P{Ll}{2,}$/u.test(word.text)) &&
    (/^\p{Lu}{1,2}$/u.test(word.text) || !lexicon.isHarmless(word)) &&
    !lexicon.language.standIns.beforeIdentifier.test(word.text);
  let { start, end } = secret;
  for (const word of words.toReversed()) if (text.slice(word.end, start) === " " && isSeries(word)) start = word.start;
  for (const word of words) if (text.slice(end, word.start) === " " && isSeries(word)) end = word.end;
  return { ...secret, start, end };
}

/** An address is followed from a part that shows it, through capitalised words, figures and the words of addresses. */
function wholeAddress(
  part: Span,
  text: string,
  words: readonly Word[],
  closed: readonly Span[],
  lexicon: Lexicon,
): Span {
  const open = words.filter((word) => !overlaps(closed, word));
  const isFigure = (word: Word): boolean => /^\d/.test(word.text);
  const isLabel = (word: Word): boolean =>
    lexicon.isIn("roles", word) || (/^\p{Lu}{3,}$/u.test(word.text) && lexicon.isHarmless(word));
  let { start, end } = spanOf(words.filter((word) => overlaps([part], word)));
  for (const word of open.toReversed()) {
    const belongs = isFigure(word) || (word.hasCapital && word.start > 0 && !isLabel(word));
    if (belongs && /^[ /-]$/.test(text.slice(word.end, start))) start = word.start;
  }
  let reached = end;
  for (const word of open.filter((one) => one.start >= part.end)) {
    const gap = text.slice(reached, word.start);
    const isAbbreviated = /(?<!\p{L})(?:\p{L}{1,4}|\d+)$/u.test(before(text, reached));
    if (!(isAbbreviated ? /^\.?(?:,? #?|[/-]|)$/ : /^(?:,? #?|[/-])$/).test(gap) && !/^['’]s $/.test(gap)) break;
    const isOrdinary =
      gap.length > 1 && (lexicon.isTerm(word) || (word.text.length > 2 && lexicon.isFunctionWord(word)));
    const isAddressWord = lexicon.isIn("addressWords", word);
    if (isFigure(word) || (word.hasCapital && !isLabel(word) && (isAddressWord || !isOrdinary))) end = word.end;
    else if (!isAddressWord) break;
    reached = word.end;
  }
  return { start, end };
}

/** After `z siedzibą w` only a town will do, so a town that opens an address gets a stand-in of its own. */
function withTownApart(secret: Secret, text: string, { townFirst, beforeAddress }: StandInRules): Secret[] {
  const isIntroduced = secret.kind === "address" && beforeAddress.test(before(text, secret.start));
  const parts = isIntroduced && townFirst?.exec(text.slice(secret.start, secret.end))?.indices;
  if (!parts) return [secret];
  return (["town", "identifier", "address"] as const).flatMap((kind, at) => {
    const part = parts[at + 1];
    return part ? [{ ...secret, kind, start: secret.start + part[0], end: secret.start + part[1] }] : [];
  });
}

/** Few contracts in use name a day before this year, and most of their signatories were born before it. A choice. */
const RECENT_YEAR = 1995;

function mayBeOfBirth({ fields }: Entity, text: string, { tellsOfBirth, citesAnAct }: StandInRules): boolean {
  const numberOf = (wanted: string): number => Number(fields.find(({ role }) => role === wanted)?.value);
  return tellsOfBirth.test(text) || (numberOf("day") > 0 && numberOf("year") < RECENT_YEAR && !citesAnAct.test(text));
}

/** All the secrets of a text but its names, in order. */
export function findDetails(
  text: string,
  words: readonly Word[],
  entities: readonly Entity[],
  lexicon: Lexicon,
): Secret[] {
  const rules = lexicon.language.standIns;
  const ofType = (...types: string[]): Entity[] => entities.filter(({ type }) => types.includes(type));
  const as = (kind: Secret["kind"], rule: string, spans: readonly Span[]): Secret[] =>
    spans.map(({ start, end }) => ({ start, end, kind, rule }));

  const web = spansOf(text, WEB_ADDRESS);
  const accounts = [
    ...as("identifier", "account", ibansIn(text)),
    ...as("identifier", "telephone", telephonesIn(text)),
  ];
  const harmless = entities.filter(({ type }) => HARMLESS_TYPES.has(type));
  const introduced = words.filter(
    (word) => (word.hasCapital || /^\d/.test(word.text)) && rules.beforeAddress.test(before(text, word.start)),
  );
  const closed = [...web, ...accounts, ...ofType("identifier", "case"), ...harmless];
  const whole = (part: Span): Span => wholeAddress(part, text, words, closed, lexicon);
  const addresses = [
    ...[...ofType("address"), ...spansOf(text, rules.addressParts).filter((part) => !liesWithin(closed, part))].map(
      whole,
    ),
    ...introduced
      .filter((word) => !overlaps(closed, word))
      .map(whole)
      .filter(({ start, end }) => /^(?=[^,]*\d).*\p{L}{3}/u.test(text.slice(start, end))),
  ];
  const numbers = [
    ...as("identifier", "identifier", ofType("identifier", "case")),
    ...as("identifier", "flat or plot", spansOf(text, rules.privateNumbers)),
    ...judgeNumbers(text, entities, lexicon).filter(({ isPrivate }) => isPrivate),
    ...as(
      "identifier",
      "announced code",
      words.filter(
        (word) =>
          /^\p{Lu}{5,}$/u.test(word.text) &&
          !lexicon.isHarmless(word) &&
          lexicon.language.isCommonWord(word.text) !== true &&
          rules.beforeIdentifier.test(before(text, word.start)),
      ),
    ),
  ].filter((number) => !overlaps(web, number));
  return joined(
    [
      ...web
        .filter(({ start, end }) => !isPublicPage(text.slice(start, end)))
        .flatMap((span) => as(webAddressKind(text.slice(span.start, span.end)), "web address", [span])),
      ...accounts,
      ...addresses.flatMap((span) =>
        as(/\p{L}{3}/u.test(text.slice(span.start, span.end)) ? "address" : "identifier", "address", [span]),
      ),
      ...numbers.map((number) =>
        liesWithin([...accounts, ...addresses], number) ? number : withSeries(number, text, words, lexicon),
      ),
      ...as(
        "doubt",
        "number in words",
        ofType("number").filter(
          (number) => /^\D+( \D+){2}/.test(number.text) && rules.beforeIdentifier.test(before(text, number.start)),
        ),
      ),
      ...as(
        "doubt",
        "date of birth",
        ofType("date").filter((date) => mayBeOfBirth(date, text, rules)),
      ),
    ],
    (left, right) =>
      overlaps(addresses, left) &&
      overlaps(addresses, right) &&
      /^(?:[\s.,]|\d+\p{L}?|\p{L}\.)+$/u.test(text.slice(left.end, right.start)),
  ).flatMap((secret) => withTownApart(secret, text, rules));
}
