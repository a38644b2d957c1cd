import type { Edit, Mark } from "../../../model/document.ts";
import { escapeXml } from "../../io/xml.ts";
import { marksOf } from "../edits.ts";
import { narrowFields } from "../field-results.ts";
import type { Format, Paragraph } from "../paragraph.ts";
import { lowerDigits, RAISED_NUMBER } from "../raised-digits.ts";
import { stepsOf } from "../steps.ts";
import type { Markup } from "../xml-part.ts";
import { spanContent } from "./characters.ts";
import type { Look, NewStyles } from "./new-styles.ts";
import { inSpans, type SpanText } from "./read-content.ts";

/** What stands at the two ends of a marked place. */
export interface Anchor {
  readonly start: string;
  readonly end: string;
}

/** The children of an edited paragraph. `comment` is called once for each mark, with the marked text. */
export function writeParagraph(
  paragraph: Paragraph<SpanText>,
  edits: readonly Edit[],
  styles: NewStyles,
  comment: (mark: Mark, marked: string) => Anchor,
): Markup {
  const edgesOf = (edit: Edit): { at: number; opens: boolean; markup: string }[] =>
    marksOf(edit).flatMap((mark) => {
      const { start, end } = comment(mark, edit.replacement.text.slice(mark.start, mark.end));
      return [
        { at: mark.start, opens: true, markup: start },
        { at: mark.end, opens: false, markup: end },
      ];
    });
  const styled = (look: Look, markup: Markup): Markup => [
    `<text:span text:style-name="${styles.nameFor(look)}">`,
    ...markup,
    "</text:span>",
  ];

  const output: Markup[] = [];
  let formats: { id: string; format: Format<SpanText> }[] = [];
  let openMarks = 0;
  // A field holds nothing but text, so whatever else falls into it waits until its end.
  let field: { markup: Markup; waiting: Markup[]; marked: boolean } | undefined;
  for (const step of narrowFields(stepsOf(paragraph, edits, edgesOf), paragraph.text, paragraph.codes)) {
    if (step.kind === "kept") {
      const text = step.piece.source.slice(step.offset, step.offset + step.text.length);
      if (field) field.markup.push(escapeXml(text));
      else output.push(inSpans(step.piece.properties, [spanContent(text)]));
    } else if (step.kind === "new" && field) {
      field.markup.push(escapeXml(step.replaced.some(({ raised }) => raised) ? lowerDigits(step.text) : step.text));
      field.marked ||= openMarks > 0;
    } else if (step.kind === "new") {
      const spans = step.text.split(RAISED_NUMBER).flatMap((part, index) => {
        const look = { marked: openMarks > 0, raised: index % 2 === 1 };
        return part ? styled(look, [spanContent(lowerDigits(part))]) : [];
      });
      if (spans.length > 0) output.push(inSpans((formats.at(-1)?.format ?? paragraph.usual).properties, spans));
    } else if (step.kind === "point") {
      openMarks += step.point.opens ? 1 : -1;
      (field?.waiting ?? output).push([step.point.markup]);
    } else {
      const { id, kind, type, native } = step.code;
      if (!Array.isArray(native)) {
        formats = kind === "open" ? [...formats, { id, format: native }] : formats.filter((open) => open.id !== id);
      } else if (type !== "field") (field?.waiting ?? output).push(native);
      else if (!field) field = { markup: [...native], waiting: [], marked: false };
      else {
        const whole = [...field.markup, ...native];
        output.push(field.marked ? styled({ marked: true, raised: false }, whole) : whole, ...field.waiting);
        field = undefined;
      }
    }
  }
  return output.flat();
}
