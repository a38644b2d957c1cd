import type { Element } from "@xmldom/xmldom";
import { attribute, childrenOf, find, isOn, wordName } from "./xml.ts";

// Also ends a circle of styles that are based on one another.
const MAX_INHERITANCE = 50;

// In half-points. PDF converters move ordinary text by one or two.
const MIN_LIFT = 3;

/** What a document's styles decide about its text. */
export class Styles {
  readonly #byId: ReadonlyMap<string | undefined, Element>;
  readonly #inherited = new Map<string, Element | undefined>();

  constructor(root: Element | undefined) {
    const styles = childrenOf(root).filter((style) => wordName(style) === "style" && attribute(style, "styleId"));
    this.#byId = new Map(styles.map((style) => [attribute(style, "styleId"), style]));
  }

  /** Style ids are in the language of the author's Word, but the names of built-in styles are English. */
  isTableOfContents(paragraphStyle: string | undefined): boolean {
    return /^toc (\d|heading)$/i.test(attribute(find(this.#byId.get(paragraphStyle), "name")) ?? "");
  }

  /** `vanish` is a toggle: a run's own setting wins, and a paragraph style and a character style cancel out. */
  isHidden(properties: Element | undefined, paragraphStyle: string | undefined): boolean {
    const own = find(properties, "vanish");
    if (own) return isOn(own);
    const hides = (style: string | undefined): boolean => {
      const vanish = this.#property(style, "vanish");
      return vanish !== undefined && isOn(vanish);
    };
    return hides(paragraphStyle) !== hides(attribute(find(properties, "rStyle")));
  }

  /** `baseline` is the lift of the text around the run. */
  isRaised(properties: Element | undefined, baseline: number): boolean {
    return this.#value(properties, "vertAlign") === "superscript" || this.lift(properties) - baseline >= MIN_LIFT;
  }

  /** How far a run is moved up, in half-points. */
  lift(properties: Element | undefined): number {
    const position = this.#value(properties, "position") ?? "";
    return (Number.parseFloat(position) || 0) * (position.endsWith("pt") ? 2 : 1);
  }

  #value(properties: Element | undefined, name: string): string | undefined {
    return attribute(find(properties, name) ?? this.#property(attribute(find(properties, "rStyle")), name));
  }

  #property(id: string | undefined, name: string): Element | undefined {
    const key = `${name} ${id}`;
    if (!this.#inherited.has(key)) {
      let found: Element | undefined;
      for (let style = this.#byId.get(id), depth = 0; style && !found && depth < MAX_INHERITANCE; depth++) {
        found = find(style, "rPr", name);
        style = this.#byId.get(attribute(find(style, "basedOn")));
      }
      this.#inherited.set(key, found);
    }
    return this.#inherited.get(key);
  }
}
