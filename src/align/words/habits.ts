import type { Chain } from "./forward-backward.ts";
import type { Habits } from "./grid.ts";
import { JUMP_TABLE_SIZE, jumpContext, jumpKind, jumpShares } from "./jumps.ts";
import type { Shape } from "./pair.ts";
import { ROLES } from "./roles.ts";

const ROLE_SMOOTHING = 5;
/** Below 1, since the counts of known words already reflect their roles. */
const ROLE_TRUST = 0.7;

const GRAINS = 2 ** 20;

/** Such numbers add up exactly, so a sum is the same however its parts were shared among threads. */
const onGrain = (weight: number): number => Math.floor(weight * GRAINS + 0.5) / GRAINS;

/** Gathers, over one pass, what the next pass's habits are made from. */
export class HabitCounts {
  readonly all = new Float64Array(ROLES * ROLES + 2 * JUMP_TABLE_SIZE);
  readonly #roles = this.all.subarray(0, ROLES * ROLES);
  readonly #sourceJumps = this.all.subarray(ROLES * ROLES, -JUMP_TABLE_SIZE);
  readonly #targetJumps = this.all.subarray(-JUMP_TABLE_SIZE);

  addAll(others: Float64Array): void {
    for (let at = 0; at < others.length; at++) this.all[at]! += others[at]!;
  }

  addLink({ source, target }: Shape, row: number, column: number, weight: number): void {
    this.#roles[source.roles[row]! * ROLES + target.roles[column]!]! += onGrain(weight);
  }

  addJumps([sourceChain, targetChain]: [Chain, Chain], ofSource: Float32Array, ofTarget: Float32Array): void {
    countJumps(sourceChain, ofSource, this.#sourceJumps);
    countJumps(targetChain, ofTarget, this.#targetJumps);
  }

  habits(): Habits {
    const [bySource, byTarget] = [new Float64Array(ROLES), new Float64Array(ROLES)];
    let total = 1;
    this.#roles.forEach((count, at) => {
      bySource[Math.floor(at / ROLES)]! += count;
      byTarget[at % ROLES]! += count;
      total += count;
    });
    const roleWeights = Float32Array.from(this.#roles, (count, at) => {
      const byChance = (bySource[Math.floor(at / ROLES)]! * byTarget[at % ROLES]!) / total;
      return ((count + ROLE_SMOOTHING) / (byChance + ROLE_SMOOTHING)) ** ROLE_TRUST;
    });
    return { roleWeights, sourceJumps: jumpShares(this.#sourceJumps), targetJumps: jumpShares(this.#targetJumps) };
  }
}

/** Counts the jumps between the steps' likeliest places, which costs far less than exact expectations. */
function countJumps(chain: Chain, posteriors: Float32Array, counts: Float64Array): void {
  const { roles, places, stepStride, placeStride } = chain;
  let last = -1;
  let lastChance = 1;
  for (let step = 0; step < roles.length; step++) {
    let best = 0;
    let chance = 0;
    let linked = 0;
    for (let place = 0, cell = step * stepStride; place < places; place++, cell += placeStride) {
      const posterior = posteriors[cell]!;
      linked += posterior;
      if (posterior <= chance) continue;
      best = place;
      chance = posterior;
    }
    if (linked < 0.5) continue;
    counts[jumpContext(roles, step) + jumpKind(best - last)]! += onGrain(chance * lastChance);
    last = best;
    lastChance = chance;
  }
  counts[jumpContext(roles, roles.length) + jumpKind(places - last)]! += onGrain(lastChance);
}
