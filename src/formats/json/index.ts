// A worklist as JSON, written and read back.

import { placeAt, readText } from "../../io/text.ts";
import { type Message, message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import type { Worklist, WorklistItem } from "../../model/worklist.ts";
import { type Entry, reversedIf, skipped, type UnitFile } from "../exchange/entry.ts";
import { type FileOptions, fileTag, mustReverse, settlePair } from "../exchange/languages.ts";
import { draftKeyIn, heldIfDraftOrKeyless, listedDraft, markOfChoice } from "../exchange/listed-draft.ts";
import { returnedEntry } from "../exchange/worklist.ts";

function itemJson(item: WorklistItem, index: number): object {
  const draft = listedDraft(item, index);
  if (!draft) return item;
  return {
    ...item,
    target: draft.target.text,
    draft: { key: draft.key, origin: draft.origin, warnings: draft.warnings },
  };
}

export function worklistJson({ items, forecast, from, to, settings }: Worklist): string {
  return `${JSON.stringify({ items: items.map(itemJson), forecast, from, to, settings }, null, 2)}\n`;
}

export async function openJsonWorklist(file: string, wanted: FileOptions): Promise<UnitFile> {
  const { items, from, to } = fieldsOf(parseJson(await readText(file, wanted.encoding), file));
  if (!Array.isArray(items)) throw fileError(file, message("worklist.no-items"));
  const declared = { from: fileTag(textOf(from)), to: fileTag(textOf(to)) };
  const languages = settlePair(file, declared, wanted);
  const isReversed = mustReverse(declared, languages) === true;
  async function* entries(): AsyncGenerator<Entry> {
    for (const [index, item] of listOf(items).entries()) {
      const entry = entryOfItem(message("place.item", { number: index + 1 }), item);
      const { draft, choice } = fieldsOf(item);
      const key = draftKeyIn(textOf(fieldsOf(draft).key));
      yield reversedIf(isReversed, draft ? heldIfDraftOrKeyless(entry, key, markOfChoice(textOf(choice))) : entry);
    }
  }
  return { languages, declared: Boolean(declared.from && declared.to), entries: entries() };
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const detail = (cause as SyntaxError).message;
    const position = /position (\d+)/.exec(detail)?.[1];
    const place = position ? placeAt(text, Number(position)) : undefined;
    throw fileError(file, message("worklist.broken-json", { detail }), place, cause);
  }
}

function entryOfItem(place: Message, item: unknown): Entry {
  const { source, target, choice, variants, standIns, kind } = fieldsOf(item);
  if (target && typeof target !== "string" && typeof target !== "number")
    return skipped(place, message("worklist.not-text"));
  return returnedEntry(place, {
    source: textOf(source),
    target: textOf(target),
    choice: textOf(choice),
    kind: textOf(kind),
    variants: new Map(listOf(variants).map((variant, index) => [index + 1, textOf(fieldsOf(variant).text)])),
    standIns: listOf(standIns).map(textOf),
  });
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}
