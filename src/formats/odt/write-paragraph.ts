import type { Element } from "@xmldom/xmldom";
import type { Edit, Mark } from "../../model/document.ts";
import { type Anchor, markEdges } from "../editing/edits.ts";
import type { Format, Paragraph } from "../editing/paragraph.ts";
import { lowerDigits, RAISED_NUMBER } from "../editing/raised-digits.ts";
import { narrowFields, toWriteSteps } from "../editing/steps.ts";
import { childrenOf, type Markup } from "../xml/dom.ts";
import { escapeXml } from "../xml/write.ts";
import { inSpans } from "./read.ts";
import type { SpanText } from "./styles.ts";
import { attribute, spanContent } from "./xml.ts";

/** The children of an edited paragraph. `comment` is called once for each mark, with the marked text. */
export function writeParagraph(
  paragraph: Paragraph<SpanText>,
  edits: readonly Edit[],
  styles: NewStyles,
  comment: (mark: Mark, marked: string) => Anchor,
): Markup {
  const styled = (effects: TextEffects, markup: Markup): Markup => [
    `<text:span text:style-name="${styles.nameFor(effects)}">`,
    ...markup,
    "</text:span>",
  ];

  const output: Markup[] = [];
  let formats: { id: string; format: Format<SpanText> }[] = [];
  let openMarks = 0;
  // A field holds nothing but text, so whatever else falls into it waits until its end.
  let field: { markup: Markup; waiting: Markup[]; marked: boolean } | undefined;
  for (const step of narrowFields(
    toWriteSteps(paragraph, edits, (edit) => markEdges(edit, comment)),
    paragraph.text,
    paragraph.codes,
  )) {
    if (step.kind === "kept") {
      const text = step.run.source.slice(step.offset, step.offset + step.text.length);
      if (field) field.markup.push(escapeXml(text));
      else output.push(inSpans(step.run.properties, [spanContent(text)]));
    } else if (step.kind === "new" && field) {
      field.markup.push(escapeXml(step.replaced.some(({ raised }) => raised) ? lowerDigits(step.text) : step.text));
      field.marked ||= openMarks > 0;
    } else if (step.kind === "new") {
      const spans = step.text.split(RAISED_NUMBER).flatMap((part, index) => {
        const effects = { marked: openMarks > 0, raised: index % 2 === 1 };
        return part ? styled(effects, [spanContent(lowerDigits(part))]) : [];
      });
      if (spans.length > 0) output.push(inSpans((formats.at(-1)?.format ?? paragraph.usual).properties, spans));
    } else if (step.kind === "point") {
      openMarks += step.point.opens ? 1 : -1;
      (field?.waiting ?? output).push([step.point.anchor[step.point.opens ? "start" : "end"]]);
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

export interface TextEffects {
  readonly marked: boolean;
  readonly raised: boolean;
}

/** The styles that new text lays over the old format: its language, a highlight, a raised place. */
export class NewStyles {
  readonly #language: string;
  readonly #used = new Map<string, TextEffects>();

  constructor(language: string) {
    this.#language = language;
  }

  nameFor(effects: TextEffects): string {
    const name = [
      "Precedent",
      this.#language.replace(/\W/g, "-"),
      effects.marked && "marked",
      effects.raised && "raised",
    ]
      .filter(Boolean)
      .join("_");
    this.#used.set(name, effects);
    return name;
  }

  /** The markup of the used styles, but for those that an earlier draft has left in the list. */
  missingFrom(list: Element | undefined): string[] {
    const present = new Set(childrenOf(list).map((style) => attribute(style, "style", "name")));
    const [language = "", ...subtags] = this.#language.split("-");
    const country = subtags.find((subtag) => /^[A-Z]{2}$/i.test(subtag))?.toUpperCase() ?? "none";
    return [...this.#used]
      .filter(([name]) => !present.has(name))
      .map(([name, { marked, raised }]) => {
        const properties = [
          `fo:language="${escapeXml(language)}" fo:country="${country}"`,
          marked ? ' fo:background-color="#ffff00"' : "",
          raised ? ' style:text-position="super 58%"' : "",
        ].join("");
        return `<style:style style:name="${name}" style:family="text"><style:text-properties ${properties}/></style:style>`;
      });
  }
}
