import type { LanguagePair } from "../../model/language-tag.ts";
import { forbiddenSideOf, type Term } from "../../model/term.ts";
import type { Side } from "../../model/unit.ts";
import { escapeXml } from "../io/xml.ts";
import { block, element, XML_DECLARATION } from "../units/xml-writing.ts";

const HEADER = `<martifHeader><fileDesc><sourceDesc><p>Precedent</p></sourceDesc></fileDesc><encodingDesc><p type="XCSURI">TBXXCSV02.xcs</p></encodingDesc></martifHeader>`;

/** TBX 2008, which more tools read than TBX 3. Each pair is an entry of its own. */
export function tbxText(languages: LanguagePair, terms: readonly Term[]): string {
  const entries = terms.map((term, index) => entryXml(term, index + 1, languages));
  const text = block("text", {}, [block("body", {}, entries, 2)], 1);
  return `${XML_DECLARATION}${block("martif", { type: "TBX", "xml:lang": languages.from }, [HEADER, text], 0)}\n`;
}

function usageOf(term: Term, side: Side): string {
  if (forbiddenSideOf(term) === side) return "deprecatedTerm";
  if (term.status === "rejected" && side === "target") return "supersededTerm";
  return term.status === "accepted" ? "preferredTerm" : "admittedTerm";
}

function entryXml(term: Term, number: number, { from, to }: LanguagePair): string {
  const section = (side: Side, language: string): string[] => {
    const parts = [
      element("term", {}, escapeXml(term[side])),
      element("termNote", { type: "administrativeStatus" }, `${usageOf(term, side)}-admn-sts`),
      term.status === "proposed" ? element("termNote", { type: "processStatus" }, "provisionallyProcessed") : "",
    ];
    return term[side] ? [element("langSet", { "xml:lang": language }, element("tig", {}, parts.join("")))] : [];
  };
  const lines = [
    ...(term.client ? [element("admin", { type: "customerSubset" }, escapeXml(term.client))] : []),
    ...(term.note ? [element("note", {}, escapeXml(term.note))] : []),
    ...section("source", from),
    ...section("target", to),
  ];
  return block("termEntry", { id: `t${number}` }, lines, 3);
}
