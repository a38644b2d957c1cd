import type { LanguagePair } from "../../model/language-tag.ts";
import type { Term, TermProposal } from "../../model/term.ts";
import { instructionSheet } from "../tables/table.ts";
import type { Sheet, SheetColumn } from "../tables/xlsx-write.ts";
import { decisionText } from "./decisions.ts";

// A longer example helps no one, and must not outgrow a spreadsheet's cell.
const LONGEST_EXAMPLE = 1000;

/** The languages and the choices stand in the header, so that they outlive saving as CSV. */
function leadingColumns({ from, to }: LanguagePair): SheetColumn[] {
  return [
    { title: `Source (${from})`, width: 34 },
    { title: `Target (${to})`, width: 34 },
    { title: "Decision (yes, no or forbidden)", width: 17, look: "input" },
  ];
}

export function glossarySheet(languages: LanguagePair, terms: readonly Term[]): Sheet {
  return {
    name: "Glossary",
    columns: [
      ...leadingColumns(languages),
      { title: "Note", width: 44 },
      { title: "Client", width: 18 },
      { title: "Origin", width: 22, look: "aside" },
    ],
    rows: terms.map((term) => {
      const { source, target, note = "", client = "", origin = "" } = term;
      return [source, target, decisionText(term), note, client, origin];
    }),
  };
}

export function proposalSheet(languages: LanguagePair, proposals: readonly TermProposal[]): Sheet {
  const shortened = (text: string): string =>
    text.length > LONGEST_EXAMPLE ? `${[...text].slice(0, LONGEST_EXAMPLE).join("")}…` : text;
  return {
    name: "Proposed terms",
    columns: [
      ...leadingColumns(languages),
      { title: "Together", width: 10 },
      { title: "Source count", width: 10 },
      { title: "Target count", width: 10 },
      { title: "Source example", width: 60, look: "aside" },
      { title: "Target example", width: 60, look: "aside" },
      { title: "Client", width: 18 },
    ],
    rows: proposals.map(({ source, target, counts, example, client = "" }) => [
      source,
      target,
      "",
      counts.together,
      counts.source,
      counts.target,
      shortened(example.source),
      shortened(example.target),
      client,
    ]),
  };
}

export const INSTRUCTIONS = instructionSheet("How to decide on these terms", [
  "Type yes under Decision to accept a pair. Drafts then use it, and a translation without it gets a warning.",
  "Type no to reject a pair. It is neither used nor proposed again.",
  "Type forbidden where the Target must never translate the Source. With an empty Source, it is forbidden everywhere.",
  "A row with no decision stays proposed: drafts may use it, always with a warning.",
  "You may correct both terms, and add, sort or delete rows. Write terms in dictionary form: they match in any inflection.",
  "Keep the header row as it is, and read the file back with: precedent glossary import",
]);
