import type { Memory } from "../../memory/memory.ts";
import type { Progress } from "../../model/progress.ts";
import { type CoherenceMeter, type CoherenceOptions, streamCoherence } from "./index.ts";

/** Reads a memory's units, and those of its references, once. The meter answers for any text made of `segments`. */
export async function coherenceWith(
  memory: Memory,
  segments: readonly string[],
  options: CoherenceOptions & { readonly progress?: Progress } = {},
): Promise<CoherenceMeter> {
  const [{ source }, total] = await Promise.all([memory.direction(), memory.count()]);
  async function* sources(): AsyncGenerator<string> {
    let done = 0;
    for await (const unit of memory.units()) {
      options.progress?.("Measuring coherence", done++, total);
      yield unit.source.text;
    }
    for await (const unit of memory.referenceUnits()) yield unit.source.text;
  }
  return streamCoherence(segments, sources(), source.language, options);
}
