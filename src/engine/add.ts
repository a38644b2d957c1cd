// Adds an engine in two steps, so that a person sees the size and the licence before anything is fetched. A model is
// kept only after a trial on a few sentences whose translations are known.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { loadDetector } from "../language/detect.ts";
import { mapTexts, message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import { sum } from "../util/lists.ts";
import type { TextPair } from "./decode.ts";
import { Engine } from "./engine.ts";
import {
  directionOf,
  discardModel,
  type EngineDescription,
  type ModelDescription,
  modelFolder,
  type ServerDescription,
  saveEngine,
} from "./installed.ts";
import { knownSentences } from "./known-sentences.ts";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
/** Chosen, not fitted: a fair translation passes, and text in an unrelated language does not. */
const LEAST_SHARED_TRIGRAMS = 0.35;

const readData = <T>(name: string): T => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

interface DefaultModels {
  readonly bilingual: { readonly model: string; readonly directions: readonly string[] };
  readonly multilingual: { readonly model: string; readonly languages: readonly string[] };
}

/** The hub's model for a direction: OPUS-MT where it is published as ONNX, or else M2M-100. */
export function defaultModel(pair: LanguagePair): string | undefined {
  const { from, to } = directionOf(pair);
  const { bilingual, multilingual } = readData<DefaultModels>("default-models.json");
  if (bilingual.directions.includes(`${from}-${to}`))
    return bilingual.model.replace("{from}", from).replace("{to}", to);
  return [from, to].every((language) => multilingual.languages.includes(language)) ? multilingual.model : undefined;
}

/** The Dice coefficient of two texts' character trigrams. */
function sharedTrigrams(a: string, b: string): number {
  const trigramsOf = (text: string) =>
    new Set(Array.from(text.slice(2), (_, at) => text.slice(at, at + 3).toLowerCase()));
  const [first, second] = [trigramsOf(a), trigramsOf(b)];
  return (2 * [...first].filter((trigram) => second.has(trigram)).length) / (first.size + second.size);
}

/**
 * Throws where the answers are no translations. With no known sentences in the source language, it shows only that the
 * model runs, and gives no pairs.
 */
async function tryEngine(
  translate: (requests: { source: string }[]) => Promise<{ text: string }[]>,
  { from, to }: LanguagePair,
): Promise<TextPair[]> {
  const known = knownSentences();
  const requests = (known[from] ?? ["1"]).map((source) => ({ source }));
  const answers = (await translate(requests)).map(({ text }) => text);
  if (!known[from]) return [];

  const [source, answer] = [requests[0]!.source, answers[0]!];
  const closeness = (language: string): number => sharedTrigrams(answers.join(" "), known[language]!.join(" "));
  const closest = Object.keys(known).reduce((best, one) => (closeness(one) > closeness(best) ? one : best));
  const isKnown = closeness(closest) >= LEAST_SHARED_TRIGRAMS;
  // The known translations tell the language more surely than a detector, which mixes up close ones.
  const found = isKnown && (known[to] || closest === from) ? closest : (await loadDetector())(answers.join(" "));
  if (found && found !== to) throw new PrecedentError(message("engine.wrong-language", { found, to, answer }));
  if (known[to] ? !isKnown : answers.includes(""))
    throw new PrecedentError(message("engine.wrong-translation", { from, to, source, answer }));
  return requests.map((request, at) => ({ ...request, target: answers[at]! }));
}

export interface EngineRequest extends LanguagePair {
  /** A folder, or a name on the hub. By default, the direction's own. With `url`, its name on that server. */
  readonly model?: string;
  /** The address of a chat server on this computer, such as `http://localhost:11434`. */
  readonly url?: string;
  /** The name of the server's host, where it is another computer and the user lets text go to it. */
  readonly allowedHost?: string;
  /** How many seconds a server's answer may take. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

export interface AddEngineOptions {
  /** Counts bytes while the files are fetched. */
  readonly progress?: Progress;
  /** Stops the work. What has been downloaded stays for the next try. */
  readonly signal?: AbortSignal;
}

export type AddedEngine = EngineDescription & {
  /** Its translations of the known sentences. There are none for a source language that has no such sentences. */
  readonly trial: readonly TextPair[];
};

export interface EnginePlan {
  readonly description: EngineDescription;
  /** Fetches the model and tries it. Only then does it take the place of the direction's engine. */
  add(options?: AddEngineOptions): Promise<AddedEngine>;
}

async function planServer(pair: LanguagePair, url: string, request: EngineRequest): Promise<EnginePlan> {
  const { model = "", allowedHost, timeout } = request;
  const description: ServerDescription = { kind: "server", ...pair, model, url, allowedHost, timeout };
  const server = new (await import("./server/index.ts")).ServerTranslator(description);
  if (!model) throw new UsageError(message("engine.server-needs-model"));

  async function add({ progress, signal }: AddEngineOptions = {}): Promise<AddedEngine> {
    progress?.("trying the model", 0);
    const translate = async (requests: { source: string }[]) =>
      (await server.translate(requests, { signal })).map(([answer]) => {
        if (answer!.refusal) throw new PrecedentError(answer!.refusal);
        return answer!;
      });
    const trial = await tryEngine(translate, pair).catch((error) => {
      if (!(error instanceof PrecedentError)) throw error;
      throw new PrecedentError(message("engine.refused", { model, cause: error.reason }));
    });
    await saveEngine(description);
    return { ...description, trial };
  }
  return { description, add };
}

/** Finds a model's size and licence. Nothing is stored until the plan's `add` is called. */
export async function planEngine(request: EngineRequest): Promise<EnginePlan> {
  const { from, to } = directionOf(request);
  if (from === to) throw new UsageError(message("engine.same-language"));
  if (request.url !== undefined) return planServer({ from, to }, request.url, request);
  const name = request.model ?? defaultModel(request);
  if (name === undefined) throw new UsageError(message("engine.no-default", { from, to }));
  const isFolder = request.model !== undefined && (await stat(name).catch(() => undefined))?.isDirectory();
  if (!isFolder && !HUB_NAME.test(name)) throw new UsageError(message("engine.unknown-model", { model: name }));
  await Engine.checkRuntime();

  const { fetchModel, folderSource, hubSource } = await import("./source.ts");
  const model = isFolder ? resolve(name) : name;
  const source = await (isFolder ? folderSource(model) : hubSource(model, request.signal));
  const { files, licence, revision } = source;
  const checksums = files.map(({ path, checksum }) => `${path} ${checksum}`).join("\n");
  const id = createHash("sha256").update(checksums).digest("hex").slice(0, 32);
  const bytes = sum(files.map(({ size }) => size));
  const description: ModelDescription = { kind: "onnx", from, to, model, id, bytes, licence, revision };

  async function add({ progress, signal }: AddEngineOptions = {}): Promise<AddedEngine> {
    const stage = isFolder ? "copying the model" : "downloading the model";
    await fetchModel(source, modelFolder(id), (done) => progress?.(stage, done, bytes), signal);
    progress?.("trying the model", 0);
    let trial: TextPair[];
    try {
      const engine = await Engine.start(modelFolder(id), description, { signal });
      trial = await tryEngine((requests) => engine.translate(requests, { signal }), description).finally(() =>
        engine.close(),
      );
    } catch (error) {
      if (!(error instanceof PrecedentError)) throw error;
      await discardModel(id);
      // The copy is gone, so a file at fault is named where it came from.
      const cause = mapTexts(error.reason, (text) => text.replace(modelFolder(id), () => model));
      throw new PrecedentError(message("engine.refused", { model, cause }));
    }
    await saveEngine(description);
    return { ...description, trial };
  }
  return { description, add };
}
