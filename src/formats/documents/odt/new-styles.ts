import type { Element } from "@xmldom/xmldom";
import { escapeXml } from "../../io/xml.ts";
import { childrenOf } from "../xml-part.ts";
import { attribute } from "./names.ts";

export interface Look {
  readonly marked: boolean;
  readonly raised: boolean;
}

/** The styles that new text lays over the old format: its language, a highlight, a raised place. */
export class NewStyles {
  readonly #language: string;
  readonly #used = new Map<string, Look>();

  constructor(language: string) {
    this.#language = language;
  }

  nameFor(look: Look): string {
    const name = ["Precedent", this.#language.replace(/\W/g, "-"), look.marked && "marked", look.raised && "raised"]
      .filter(Boolean)
      .join("_");
    this.#used.set(name, look);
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
