import type { StandInRules } from "../language/stand-in-rules.ts";
import type { Entity } from "../model/entity.ts";
import type { Span } from "../model/segment.ts";
import { after, before, overlaps, type Secret, type SecretKind, secretAt, spansOf } from "./secret.ts";
import { isBrand, isPublicPage, WEB_ADDRESS } from "./web.ts";

const CODE =
  /(?<![\p{L}\p{N}])[\p{Lu}\d]+(?:(?:[-\u00ad\u2010\u2011/.,]|(?<=\d)\/? (?=\d\d))[\p{Lu}\d]+)*(?![\p{L}\p{N}])/gu;
/** An account or a telephone, and hardly a quantity: those have their thousands marked. */
const PRIVATE_BY_SHAPE = /\d{6}|^\d{3}\.\d{3}\.\d{4}$|^\d{2,3}(?: \d{2,3}){1,2} \d\d$|^\d{3}-\d{4}$/;
/** A telephone of any country, by the code that it starts with. */
const TELEPHONE = /(?<![\p{L}\p{N}])(?:\+\d{1,3}|\(\+?\d{2,4}\))(?:[ -]?\d){7,12}(?![\d,.]?\d)/gu;
/** As in `Regulation No. 2023/2831`, or a year alone. */
const NUMBER_OF_AN_ACT = /^(?:(?:19|20)\d\d(?:\/\d{1,4})?|\d{1,4}\/(?:19|20)\d\d)$/;
const MIN_DIGITS = 4;
const HOUSE_OR_POSTCODE = /(?<![\p{L}\p{N}])\d+\p{L}?(?:[-/]\d+\p{L}?)*(?![\p{L}\p{N}])/gu;
/** An address runs on through capitalised words, figures and short abbreviations, such as `ave.` */
const ADDRESS_PARTS =
  /^(?:(?:[\p{Lu}\d#][\p{L}\d#'’./-]*|\p{Ll}{1,4}\.|(?:nr|d[aeiu]|la|v[ao]n|der)(?= ))[,:]? ?){1,16}/u;
/** An American one, which turns up in every language. */
const STATE_AND_ZIP = /(?<=, [A-Z]{2} )\d{5}(?:-\d{4})?(?!\d)/g;
const BEFORE_POSTCODE = /\p{Lu}\p{L}+ \d{1,4}\p{L}?(?:\/\d{1,4})?,? $/u;

/** Addresses of all kinds, accounts and identifiers. */
export function findDetails(text: string, entities: readonly Entity[], rules: StandInRules): Secret[] {
  const secrets: Secret[] = [];
  const add = ({ start, end }: Span, kind: SecretKind): void => {
    // No secret ends in the middle of a number, as a rule's `Unit 240` would in `Unit 240-2835`.
    const span = { start, end: end + (/^(?:[-/]\d+)+/.exec(after(text, end))?.[0].length ?? 0) };
    if (!overlaps(secrets, span)) secrets.push(secretAt(text, span, kind));
  };
  for (const span of spansOf(text, WEB_ADDRESS)) {
    const address = text.slice(span.start, span.end);
    if (!isPublicPage(address) && !isBrand(address)) add(span, address.includes("@") ? "email" : "url");
  }
  for (const entity of entities)
    if (entity.type === "address" || entity.type === "identifier") add(entity, entity.type);
  const understood = entities.filter(({ type }) => !["number", "person", "place", "company"].includes(type));
  for (const span of spansOf(text, rules.streets)) if (!overlaps(understood, span)) add(span, "address");
  for (const span of [...spansOf(text, TELEPHONE), ...spansOf(text, rules.postcodes), ...spansOf(text, STATE_AND_ZIP)])
    if (!overlaps(understood, span)) add(span, "identifier");
  for (const span of spansOf(text, CODE)) {
    const code = text.slice(span.start, span.end);
    if (code.replace(/\D/g, "").length < MIN_DIGITS || NUMBER_OF_AN_ACT.test(code) || overlaps(understood, span))
      continue;
    if (PRIVATE_BY_SHAPE.test(code) || rules.beforeIdentifier.test(before(text, span.start))) add(span, "identifier");
  }
  for (const span of numbersOfAddresses(text, secrets, rules)) if (!overlaps(understood, span)) add(span, "identifier");
  return secrets;
}

/** The figures of an address that no rule reads whole: a foreign one, or one with a suite or without a word for street. */
function numbersOfAddresses(text: string, found: readonly Secret[], rules: StandInRules): Span[] {
  const addresses = found.filter(({ kind }) => kind === "address");
  const introduced = spansOf(text, /(?<= )[\p{Lu}\d]/gu).filter(({ start }) =>
    rules.beforeAddress.test(before(text, start)),
  );
  const stretches = [...introduced, ...addresses].map(({ start, end }) => ({
    start: start - (/^\d/.test(text[start]!) ? (BEFORE_POSTCODE.exec(before(text, start))?.[0].length ?? 0) : 0),
    end:
      end +
      (ADDRESS_PARTS.exec(text.slice(end).replace(/^[\p{L}\d-]*[.,:]{0,2} ?/u, (rest) => "X".repeat(rest.length)))?.[0]
        .length ?? 0),
  }));
  return spansOf(text, HOUSE_OR_POSTCODE).filter((number) => overlaps(stretches, number));
}
