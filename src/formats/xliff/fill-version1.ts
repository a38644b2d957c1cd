import { draftNotes, draftState, isDraftNote, type SegmentDraft } from "../exchange/draft.ts";
import { keyText, parseKey } from "../exchange/key.ts";
import { childNamed, childrenNamed, descendantsOf, textOf, type XmlElement } from "../xml/records.ts";
import type { Attributes, Splice, XmlText } from "../xml/splice.ts";
import { escapeXml } from "../xml/write.ts";
import { type DraftableUnit, slotOf, targetXml } from "./fill-slot.ts";
import { isFinishedInMemoq, isFinishedState, isMarkedAlike, segmentMarks } from "./pairs.ts";
import { readSegment } from "./segments.ts";
import { isFinishedInTrados, type TradosComments, tradosSegment, tradosState } from "./trados.ts";

type Drafts = readonly (SegmentDraft | undefined)[];

/** Where one segment stands in its unit. */
interface SegmentElements {
  readonly source: XmlElement | undefined;
  readonly target: XmlElement | undefined;
  readonly trados?: XmlElement;
}

const wordsOf = (node: XmlElement | undefined): string => readSegment(node).text.replace(/\s+/g, "");

function isUnitOpen(unit: XmlElement): boolean {
  const { approved, "mq:locked": locked = "", "mq:status": status } = unit.attributes;
  if (approved === "yes" || /^(?:locked|true|yes)$/i.test(locked) || isFinishedInMemoq(status)) return false;
  return !isFinishedState(childNamed(unit, "target")?.attributes.state);
}

function isPartOpen({ source, trados }: SegmentElements): boolean {
  if (!trados) return true;
  // Trados keeps locked words in a unit of their own, which a source and a target cannot share.
  const hasLockedWords = descendantsOf(source).some(({ attributes }) => attributes.xid?.startsWith("lockTU"));
  return trados.attributes.locked !== "true" && !isFinishedInTrados(trados) && !hasLockedWords;
}

/** What a draft changes in the unit's own tag. */
function unitChanges({ attributes }: XmlElement, drafts: Drafts): Attributes {
  const percent = Math.min(...drafts.map((draft) => draft?.percent ?? 0));
  const isMachine = drafts.some((draft) => draft?.grade === "machine");
  // The key of a document's segment records its draft, or the new one would pass for a person's work.
  const key = parseKey(attributes.id);
  return {
    ...(attributes["mq:status"] && {
      "mq:status": isMachine ? "MachineTranslated" : "PreTranslated",
      "mq:percent": isMachine ? 0 : percent,
    }),
    ...(key && drafts.length === 1 && { id: keyText(key, drafts[0]) }),
  };
}

/** A `trans-unit` of XLIFF 1.0 to 1.2, also as Trados and memoQ write it. */
export function draftableTransUnit(xml: XmlText, unit: XmlElement, comments: TradosComments): DraftableUnit {
  const [source, segmented, target] = ["source", "seg-source", "target"].map((name) => childNamed(unit, name));
  if (!source) return { slots: [], fill: () => [] };
  const frame = wordsOf(segmented) ? segmented! : source;
  const [sourceMarks, targetMarks] = [segmentMarks(frame), segmentMarks(target)];
  const isBlank = ["", wordsOf(frame)].includes(wordsOf(target));
  const isMarked = isMarkedAlike(frame, isBlank ? undefined : target);
  const soleMark = targetMarks.length === 1 && wordsOf(targetMarks[0]) === wordsOf(target) ? targetMarks[0] : undefined;
  const parts: SegmentElements[] = isMarked
    ? sourceMarks.map((mark) => ({
        source: mark,
        target: targetMarks.find(({ attributes }) => attributes.mid === mark.attributes.mid),
        trados: tradosSegment(unit, mark.attributes.mid),
      }))
    : [{ source: frame, target }];
  // Trados's states belong to marks, so a unit that has states and cannot be read by its marks is left alone.
  const isOpen = isUnitOpen(unit) && (isMarked || !childNamed(childNamed(unit, "sdl:seg-defs"), "sdl:seg"));

  function targetContent(contents: readonly (string | undefined)[], drafts: Drafts): string {
    if (!isMarked) {
      const hasCodesOutside = readSegment(target).codes.length > readSegment(soleMark).codes.length;
      if (!soleMark || !drafts[0]) return contents[0] ?? "";
      return hasCodesOutside
        ? xml.setContent(soleMark, contents[0] ?? "").text
        : xml.spliced(xml.contentSpan(target!), [xml.setContent(soleMark, contents[0] ?? "")]);
    }
    if (target && wordsOf(target) && parts.every((part) => part.target)) {
      const filled = parts.flatMap((part, at) => (contents[at] ? [xml.setContent(part.target!, contents[at])] : []));
      return xml.spliced(xml.contentSpan(target), filled);
    }
    // The spaces and codes between the marks come from the source.
    const marks = parts.map((part, at) => {
      const content = contents[at] ?? (part.target ? xml.content(part.target) : "");
      return xml.setContent(part.source!, content);
    });
    return xml.spliced(xml.contentSpan(frame), marks);
  }

  function fill(drafts: Drafts): Splice[] {
    const splices = [xml.setAttributes(unit, unitChanges(unit, drafts))];
    const notes: string[] = [];
    const contents = parts.map(({ source: mark, trados }, index) => {
      const draft = drafts[index];
      if (!draft) return undefined;
      if (trados) {
        splices.push(xml.setAttributes(trados, tradosState(draft)));
        return comments.around(targetXml(draft), draftNotes(draft));
      }
      notes.push(...draftNotes(draft, parts.length > 1 ? mark?.attributes.mid : undefined));
      return targetXml(draft);
    });
    const { state, qualifier } = draftState(drafts);
    const hasOwnStates = unit.attributes["mq:status"] || parts.some(({ trados }) => trados);
    const changes = hasOwnStates ? {} : { state, "state-qualifier": qualifier };
    const content = targetContent(contents, drafts);
    const added = notes.map((note) => xml.elementLike(source!, "note", { from: "Precedent" }, escapeXml(note)));
    if (target) splices.push(xml.setContent(target, content, changes));
    else
      added.unshift(
        xml.elementLike(source!, "target", { "xml:space": source!.attributes["xml:space"], ...changes }, content),
      );
    const stale = drafts.every(Boolean) ? childrenNamed(unit, "note").filter((note) => isDraftNote(textOf(note))) : [];
    return [
      ...splices,
      xml.insertAfter(target ?? segmented ?? source!, added),
      ...stale.map((note) => xml.remove(note)),
    ];
  }

  return { slots: parts.map((part) => slotOf(xml, part.source, part.target, isOpen && isPartOpen(part))), fill };
}
