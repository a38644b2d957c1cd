import type { StandInRules } from "../../language/stand-in-rules.ts";
import type { Entity } from "../../model/entity.ts";
import type { Span } from "../../model/segment.ts";
import { before, overlaps, type Secret, type SecretKind, secretAt, spansOf } from "./secret.ts";
import { isBrand, isPublicPage, WEB_ADDRESS } from "./web.ts";

const CODE = /(?<![\p{L}\p{N}])[\p{Lu}\d]+(?:(?:[-/.,]|(?<=\d)\/? (?=\d\d))[\p{Lu}\d]+)*(?![\p{L}\p{N}])/gu;
/** An account or a telephone, and hardly a quantity: those have their thousands marked. */
const PRIVATE_BY_SHAPE = /\d{6}|^\d{3}\.\d{3}\.\d{4}$|^\d{2,3}(?: \d{2,3}){1,2} \d\d$|^\d{3}-\d{4}$/;
/** As in `Regulation No. 2023/2831`, or a year alone. */
const NUMBER_OF_AN_ACT = /^(?:(?:19|20)\d\d(?:\/\d{1,4})?|\d{1,4}\/(?:19|20)\d\d)$/;
const MIN_DIGITS = 4;

/** Addresses of all kinds, accounts and identifiers. */
export function findDetails(text: string, entities: readonly Entity[], rules: StandInRules): Secret[] {
  const secrets: Secret[] = [];
  const add = (span: Span, kind: SecretKind): void => {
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
  for (const span of spansOf(text, rules.postcodes)) if (!overlaps(understood, span)) add(span, "identifier");
  for (const span of spansOf(text, CODE)) {
    const code = text.slice(span.start, span.end);
    if (code.replace(/\D/g, "").length < MIN_DIGITS || NUMBER_OF_AN_ACT.test(code) || overlaps(understood, span))
      continue;
    if (PRIVATE_BY_SHAPE.test(code) || rules.beforeIdentifier.test(before(text, span.start))) add(span, "identifier");
  }
  return secrets;
}
