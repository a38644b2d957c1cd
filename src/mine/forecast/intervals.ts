// Bootstrap prediction intervals for a share of words.
import { seededRandom } from "../../util/random.ts";

/** Four times in five is what is promised. The bootstrap is too narrow on few, skewed documents, so it aims higher. */
const CONFIDENCE = 0.9;
const DRAWS = 1000;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The values that a new one of the same kind lies between, with the chance `CONFIDENCE`. */
export function middleOf(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.max(0, Math.floor(((sorted.length + 1) * (1 - CONFIDENCE)) / 2 + 1e-9) - 1);
  return { low: sorted[tail]!, high: sorted.at(-1 - tail)! };
}

/**
 * Imagined runs of new documents, made of the measured ones. Each joins two errors: the measured documents differ from
 * documents at large, which a resample of them imitates, and so does a run that is drawn from that.
 */
export class Bootstrap {
  readonly #runs: Int32Array[];

  constructor(measured: number, longestRun: number, seed: number) {
    const random = seededRandom(seed);
    const pick = (): number => Math.floor(random() * measured);
    this.#runs = Array.from({ length: DRAWS }, () => {
      const resampled = new Int32Array(measured).map(pick);
      return new Int32Array(longestRun).map(() => resampled[pick()]!);
    });
  }

  /** Where the share `sum(parts) / sum(words)` of so many new documents will lie. A run without words does not count. */
  interval(parts: readonly number[], words: readonly number[], documents: number): Interval {
    const [ofPart, ofAll] = [new Float64Array(parts), new Float64Array(words)];
    const shares = this.#runs.map((run) => {
      let part = 0;
      let all = 0;
      for (let at = 0; at < documents; at++) {
        part += ofPart[run[at]!]!;
        all += ofAll[run[at]!]!;
      }
      return part / all;
    });
    return middleOf(shares.filter(Number.isFinite));
  }
}
