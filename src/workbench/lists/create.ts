import { randomUUID } from "node:crypto";
import { relative } from "node:path";
import { type OpenOptions, withMemory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { PrecedentError, type Problem } from "../../model/problem.ts";
import { budgetsToReach, type WorklistItem } from "../../model/worklist.ts";
import { mineFiles } from "../../operations/mine/index.ts";
import { storeExists } from "../../store/open.ts";
import type { ListHead, StoredItem } from "./model.ts";
import { earlierList } from "./next.ts";
import { headChange, itemChange, keyAt } from "./records.ts";

export interface NewList extends Omit<OpenOptions, "from" | "to">, LanguagePair {
  readonly name: string;
  /** The most words that the list can be given afterwards. */
  readonly budget: number;
  readonly mask: boolean;
  /** The id of a list that this one follows. */
  readonly after?: string;
}

/** Leaves room to move the budget both ways. */
const FIRST_SHARE = 1 / 2;

function storedItem(item: WorklistItem, originals: ReadonlyMap<string, string>): StoredItem {
  const { source, kind, documents, occurrences, variants, context, standIns, saves } = item;
  const wordings = [{ text: source, documents, occurrences, ...item.verbatim }, ...variants];
  return {
    kind,
    documents,
    occurrences,
    wordings: wordings.map((wording) => ({ ...wording, original: originals.get(wording.text) })),
    context,
    originalContext: originals.get(context ?? ""),
    standIns,
    saves,
    choice: 0,
    target: "",
    warnings: [],
  };
}

/** Mines a folder and keeps the list in the memory. Where there is none, it is made only if the mining succeeds. */
export async function mineIntoMemory(folder: string, memoryPath: string, options: NewList): Promise<ListHead> {
  const { after } = options;
  const earlier = after ? await withMemory(memoryPath, options, (memory) => earlierList(memory, after)) : undefined;
  const problems: Problem[] = [];
  const originals = new Map<string, string>();
  const { items, settings, forecast } = await mineFiles([folder], {
    ...options,
    memory: (await storeExists(memoryPath)) ? memoryPath : undefined,
    onProblem: (problem) => problems.push({ ...problem, file: relative(folder, problem.file) }),
    onMasked: (masked, original) => originals.set(masked, originals.get(masked) ?? original),
  });
  const stored = items.flatMap((item) => {
    const own = storedItem(item, originals);
    return earlier ? (earlier.carriedOver(own) ?? []) : own;
  });
  if (stored.length === 0) throw new PrecedentError(message("workbench.nothing-to-list"));
  const words = items.reduce((sum, item) => sum + item.words, 0);
  return withMemory(memoryPath, { ...options, create: true }, async (memory) => {
    const head: ListHead = {
      id: randomUUID(),
      name: options.name,
      ...memory.languages,
      client: memory.client,
      createdAt: new Date().toISOString(),
      budget: Math.min(words, Math.max(Math.min(...budgetsToReach(items)), Math.round(options.budget * FIRST_SHARE))),
      hidden: earlier?.hidden ?? [],
      settings,
      forecast,
      problems,
    };
    const changes = stored.map((item, at) => itemChange(head, keyAt(at), item, 0));
    await memory.records.write([headChange(head, 0), ...changes]);
    return head;
  });
}
