import { planEngine } from "../../engine/add.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { defineJob } from "./define.ts";

/** Adds the direction's default model. A cancelled job leaves what it has downloaded, and the next goes on from there. */
export const addEngineJob = defineJob({
  kind: "engine",
  module: import.meta.url,
  isSingle: true,
  async run({ from, to }: LanguagePair, { progress }): Promise<void> {
    await (await planEngine({ from, to })).add({ progress });
  },
});
