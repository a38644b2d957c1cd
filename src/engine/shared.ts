// One running engine for each direction serves all the memories of a process.
import type { LanguagePair } from "../model/language-tag.ts";
import { damageOf, directionOf, type EngineDescription, findEngine, modelFolder } from "./installed.ts";
import type { Translator } from "./translator.ts";

const running = new Map<string, { readonly described: string; readonly translator: Translator }>();

/** An engine's code and its packages are loaded only for a user who has one. */
async function starterOf(description: EngineDescription): Promise<() => Translator> {
  if (description.kind === "server") {
    const { ServerTranslator } = await import("./server/index.ts");
    return () => new ServerTranslator(description);
  }
  const { ModelTranslator } = await import("./model-translator.ts");
  return () => ModelTranslator.of(description.id, modelFolder(description.id), description, description.bytes);
}

/**
 * The user's engine for a direction, if there is one. It starts at its first call, and does not keep the program from
 * ending. A running program follows `engine add` and `engine remove`.
 */
export async function sharedTranslator(pair: LanguagePair): Promise<Translator | undefined> {
  const description = await findEngine(pair);
  const [key, described] = [JSON.stringify(directionOf(pair)), JSON.stringify(description)];
  const damage = description && running.get(key)?.described !== described && (await damageOf(description));
  if (damage) throw damage;
  const start = description && (await starterOf(description));
  const earlier = running.get(key);
  if (earlier && earlier.described === described) return earlier.translator;
  const translator = start?.();
  if (translator) running.set(key, { described, translator });
  else running.delete(key);
  await earlier?.translator.close?.();
  return translator;
}

/** Stops a shared engine that has failed, so that the next use starts it afresh. */
export async function discardTranslator(translator: Translator): Promise<void> {
  for (const [key, one] of running) {
    if (one.translator !== translator) continue;
    running.delete(key);
    await translator.close?.();
  }
}
