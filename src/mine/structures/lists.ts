// Typed-array structures, since a corpus has more entries than a Map or the heap can hold. This file has lists,
// interning.ts gives numbers to words, sequences and pairs, and heap.ts is a priority queue.

/** Many lists of integers in two typed arrays (compressed sparse rows). */
export class Lists {
  /** List `n` is `values[starts[n]]` up to `values[starts[n + 1]]`. */
  readonly starts: Int32Array;
  readonly values: Int32Array;

  constructor(starts: Int32Array, values: Int32Array) {
    this.starts = starts;
    this.values = values;
  }

  /** `fill` is called twice, to count and then to store, and must add the same pairs both times. */
  static grouped(count: number, fill: (add: (list: number, value: number) => void) => void): Lists {
    const starts = new Int32Array(count + 1);
    fill((list) => {
      starts[list + 1]!++;
    });
    for (let list = 0; list < count; list++) starts[list + 1]! += starts[list]!;
    const values = new Int32Array(starts[count]!);
    const next = starts.slice(0, count);
    fill((list, value) => {
      values[next[list]!++] = value;
    });
    return new Lists(starts, values);
  }

  get count(): number {
    return this.starts.length - 1;
  }

  at(list: number): Int32Array {
    return this.values.subarray(this.starts[list]!, this.starts[list + 1]!);
  }

  lengthOf(list: number): number {
    return this.starts[list + 1]! - this.starts[list]!;
  }
}

/** The members of each group, in rising order. Groups are numbered from 0, so this is also a counting sort. */
export function membersOf(groupOfMember: Int32Array): Lists {
  const groups = groupOfMember.reduce((count, group) => Math.max(count, group + 1), 0);
  return Lists.grouped(groups, (add) => groupOfMember.forEach(add));
}

/** An Int32Array that grows at its end. */
export class IntBuffer {
  values: Int32Array = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  toArray(): Int32Array {
    return this.values.slice(0, this.length);
  }
}

/** The root of a member in a union-find forest, with path halving. */
export function findRoot(parents: Int32Array, member: number): number {
  let root = member;
  while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
  return root;
}
