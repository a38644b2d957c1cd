import type { Analysis, Analyzer } from "../entities/analyzer.ts";
import { writtenField } from "../entities/analyzer.ts";
import { readNumber } from "../entities/numbers.ts";
import { type Segment, spanOf } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";

/** Figures of the input that could be misread, whatever the example. */
export function doubtsAboutFigures({ codes }: Segment, { entities }: Analysis, { language }: Analyzer): Warning[] {
  return entities.flatMap((entity) =>
    entity.fields.flatMap((field): Warning[] => {
      const { text } = writtenField(entity, field);
      const warning = (message: string): Warning[] => [{ kind: "figure", message, source: spanOf(field) }];
      // A raised or struck-out digit is no part of the number before it.
      if (/^\d[\d\s.,]*$/.test(text) && codes.some(({ at }) => at > field.start && at < field.end)) {
        return warning(`the formatting changes inside "${text}": check that it is one figure`);
      }
      const number =
        field.role === "number" && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text) && readNumber(text, language.conventions);
      // Sums seldom have three decimals, and rates seldom run to thousands.
      const isOdd = number && (number.fraction ? entity.type === "amount" : entity.type === "percentage");
      return isOdd
        ? warning(`"${text}" was read as ${number.fraction ? "a decimal" : "thousands"}: check that this is meant`)
        : [];
    }),
  );
}
