// TBX term bases: TBX 2008 and TBX 3 are read, and TBX 2008 is written.
import { type Message, message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { forbiddenSideOf, type Term, type TermStatus } from "../../model/term.ts";
import type { Side } from "../../model/unit.ts";
import { skipped } from "../exchange/entry.ts";
import { choosePair, closeness, type FileOptions, fileTag, otherLanguages, settlePair } from "../exchange/languages.ts";
import { entryOf, type TermEntry, type TermFile, tidyTerm } from "../exchange/term-entry.ts";
import type { Decision } from "../sheets/decisions.ts";
import { childrenNamed, textOf, type XmlElement, xmlRecords } from "../xml/records.ts";
import { block, element, escapeXml, XML_DECLARATION } from "../xml/write.ts";

const MAX_PAIRS = 1000;

/** One term of one language. */
interface Designation {
  readonly language: string;
  readonly text: string;
  readonly status: TermStatus;
  readonly client?: string;
  readonly note?: string;
}

interface Concept {
  readonly place: Message;
  readonly designations: readonly Designation[];
}

export async function readTbx(file: string, wanted: FileOptions): Promise<TermFile> {
  const concepts: Concept[] = [];
  let stated: string | undefined;
  for await (const { element, ancestors, line } of xmlRecords(
    file,
    ["tbx", "martif"],
    ["termEntry", "conceptEntry"],
    wanted,
  )) {
    stated ??= fileTag(ancestors[0]?.attributes["xml:lang"]);
    concepts.push({
      place: message("place.entry-line", { number: concepts.length + 1, line }),
      designations: designationsOf(element),
    });
  }
  if (concepts.length === 0) return { languages: settlePair(file, {}, wanted), declared: false, entries: [] };
  const tags = [...new Set(concepts.flatMap(({ designations }) => designations.map(({ language }) => language)))];
  const has = (wish?: string): boolean => !wish || tags.some((tag) => closeness(tag, wish) > 0);
  // A list of forbidden words may well have one language only.
  const fits = tags.length === 1 ? has(wanted.from) || has(wanted.to) : has(wanted.from) && has(wanted.to);
  if (!fits || tags.length === 0) throw otherLanguages(file, tags);
  const languages = choosePair(file, tags, stated, wanted);
  return { languages, declared: true, entries: concepts.flatMap((concept) => entriesOf(concept, languages)) };
}

const elementsOf = (parent: XmlElement): XmlElement[] => parent.children.filter((child) => typeof child !== "string");

/** An element's own data, with the groups that wrap some of it opened. */
function dataOf(parent: XmlElement): XmlElement[] {
  return elementsOf(parent).flatMap((child) => (child.name.endsWith("Grp") ? dataOf(child) : [child]));
}

/** TBX 3 may name a category by a tag, as in `<min:administrativeStatus>`, in place of a `type`. */
function category(data: readonly XmlElement[], ...names: string[]): string | undefined {
  const found = data.find(({ name, attributes }) => names.includes(attributes.type ?? name.replace(/^.*:/, "")));
  return found && textOf(found).trim();
}

function statusOf(data: readonly XmlElement[]): TermStatus {
  const usage = category(data, "administrativeStatus", "normativeAuthorization", "usageStatus", "Status") ?? "";
  if (/deprecated|not ?recommended|forbidden/i.test(usage)) return "forbidden";
  if (/superseded|obsolete|rejected/i.test(usage)) return "rejected";
  const stage = category(data, "processStatus") ?? "";
  return /unprocessed|provisional|proposed/i.test(`${usage} ${stage}`) ? "proposed" : "accepted";
}

function designationsOf(entry: XmlElement): Designation[] {
  const general = dataOf(entry);
  return ["langSet", "langSec"]
    .flatMap((name) => childrenNamed(entry, name))
    .flatMap((section) => {
      const language = fileTag(section.attributes["xml:lang"] ?? section.attributes.lang);
      const groups = elementsOf(section).filter(({ name }) => ["tig", "ntig", "termSec"].includes(name));
      return groups.flatMap((group) => {
        const own = dataOf(group);
        const text = tidyTerm(category(own, "term") ?? "");
        const data = [...own, ...dataOf(section), ...general];
        // Lines that were wrapped to suit the file's indentation are joined again.
        const note = (category(general, "note") ?? category(data, "note") ?? category(data, "definition"))?.replace(
          /\s*\n[\t ]+/g,
          " ",
        );
        const client = category(data, "customerSubset");
        return language && text ? [{ language, text, status: statusOf(data), client, note }] : [];
      });
    });
}

function decisionOf(source: TermStatus, target: TermStatus): Decision {
  if (source === "forbidden" && target === "forbidden") return { status: "rejected" };
  if (source === "forbidden") return { status: "forbidden", forbiddenSide: "source" };
  const worst = (["forbidden", "rejected", "proposed"] as const).find((one) => one === source || one === target);
  return { status: worst ?? "accepted" };
}

/** Every term of one language is paired with every term of the other. */
function entriesOf({ place, designations }: Concept, { from, to }: LanguagePair): TermEntry[] {
  const closestTo = (wish: string, rival: string): Designation[] => {
    const fitting = designations.filter(({ language }) => closeness(language, wish) > closeness(language, rival));
    return fitting.sort((a, b) => closeness(b.language, wish) - closeness(a.language, wish));
  };
  let [sources, targets] = [closestTo(from, to), closestTo(to, from)];
  if (sources.length === 0 || targets.length === 0) {
    const all = [...sources, ...targets];
    if (all.length === 0 || all.length < designations.length || all.some(({ status }) => status !== "forbidden")) {
      return [skipped(place, message("term-file.no-term-in", { language: sources.length === 0 ? from : to }))];
    }
    const none: Designation[] = [{ language: "", text: "", status: "accepted" }];
    [sources, targets] = sources.length === 0 ? [none, targets] : [sources, none];
  }
  if (sources.length * targets.length > MAX_PAIRS) {
    return [skipped(place, message("term-file.too-many-pairs", { limit: MAX_PAIRS.toLocaleString("en") }))];
  }
  return sources.flatMap((source) =>
    targets.map((target) =>
      entryOf(place, {
        source: source.text,
        target: target.text,
        ...decisionOf(source.status, target.status),
        client: target.client ?? source.client,
        note: target.note ?? source.note,
      }),
    ),
  );
}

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
