// Finds where each pattern may start, with a deterministic automaton of them all that is built as texts need it (the
// lazy DFA of RE2; Cox 2010). It admits more than the patterns do: it does not look around, counts no long run and no
// rounds of a loop, and takes all digits for one. That keeps its states few.
import { pointAt, widthOf } from "../../util/code-points.ts";
import { scramble } from "../../util/hash.ts";
import { addTo } from "../../util/lists.ts";
import { type CharacterSet, DIGIT, kindOf, LETTER } from "./characters.ts";
import { CHOOSE, DEFERRED, ENTER, LOOP, MATCH, type Step, TAKE } from "./steps.ts";

/** A step that takes characters, with how many it has taken. One object stands for each such pair. */
interface Position {
  readonly id: number;
  readonly pattern: number;
  readonly step: Step;
  readonly count: number;
  /** Where one more character leads. */
  after: Reach | undefined;
  /** The latest transition that has reached it. */
  reachedIn: number;
}

/** What can be reached without taking a character. */
interface Reach {
  readonly positions: Position[];
  isMatch: boolean;
}

interface State {
  readonly positions: readonly Position[];
  /** The patterns that may end here. */
  readonly matched: readonly number[];
}

const UNKNOWN = 0;
const DEAD = 1;
const START = 2;
/** Set in a transition to a state where a pattern may end. */
const MATCHES = 0x8000;
/** The shipped rules reach about 3,000 on a large corpus. Past this many, the automaton starts anew. */
const MAX_STATES = 20_000;
/** So many characters get a column in the table, as they are met. The transitions on others are kept in a map. */
const COLUMNS = 128;
const MAX_OTHER_TRANSITIONS = 200_000;
/** A run whose length may vary by more is not counted past its least. */
const MAX_COUNTED = 1;
/** Whatever is still alive so far from its start is admitted, so that the time stays linear in the text. */
const LONGEST_WALK = 200;

const ZERO = 0x30;
const DIGITS = Array.from({ length: 10 }, (_, digit) => ZERO + digit);
const admits = (set: CharacterSet, point: number): boolean =>
  point === ZERO ? DIGITS.some((digit) => set.has(digit)) : set.has(point);

export class StartFinder {
  /** By pattern: the offsets where it may start in the text last read. Only the first `counts` of them hold. */
  readonly starts: number[][];
  readonly counts: Int32Array;
  readonly #positions = new Map<Step, Position[]>();
  #positionCount = 0;
  #transitionCount = 0;
  #states: State[];
  /** The numbers of the states, by a hash of their positions. */
  readonly #numbers = new Map<number, number[]>();
  /** A row of transitions for each state. Pages that are never written take no memory. */
  readonly #table = new Uint16Array((MAX_STATES + LONGEST_WALK + 1) * COLUMNS);
  readonly #otherTransitions = new Map<number, number>();
  /** Column 0 is for the characters that have none, and stays empty. */
  readonly #columns = new Uint8Array(0x10000);
  #columnCount = 2;

  constructor(patterns: readonly Step[]) {
    this.starts = patterns.map(() => []);
    this.counts = new Int32Array(patterns.length);
    const positions = patterns.flatMap((first, pattern) => this.#reach(first, pattern).positions);
    const dead = { positions: [], matched: [] };
    this.#states = [dead, dead, { positions, matched: [] }];
    for (const digit of DIGITS) this.#columns[digit] = 1;
  }

  read(text: string): void {
    this.counts.fill(0);
    const table = this.#table;
    const columns = this.#columns;
    for (let at = 0, before = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      const kind = kindOf(unit);
      if ((kind & before & (LETTER | DIGIT)) === 0 && table[START * COLUMNS + columns[unit]!] !== DEAD) {
        this.#walk(text, at);
        at += widthOf(pointAt(text, at)) - 1;
      }
      before = kind;
    }
  }

  #walk(text: string, start: number): void {
    if (this.#states.length >= MAX_STATES || this.#otherTransitions.size >= MAX_OTHER_TRANSITIONS) this.#forget();
    const table = this.#table;
    const columns = this.#columns;
    const limit = Math.min(text.length, start + LONGEST_WALK);
    let state = START;
    for (let at = start; at < limit; at++) {
      let next = table[state * COLUMNS + columns[text.charCodeAt(at)]!]!;
      if (next === UNKNOWN) {
        const point = pointAt(text, at);
        next = this.#transition(state, point);
        at += widthOf(point) - 1;
      }
      if (next === DEAD) return;
      state = next & ~MATCHES;
      if (next !== state) for (const pattern of this.#states[state]!.matched) this.#admit(pattern, start);
    }
    if (limit < text.length) for (const { pattern } of this.#states[state]!.positions) this.#admit(pattern, start);
  }

  #admit(pattern: number, start: number): void {
    const starts = this.starts[pattern]!;
    const count = this.counts[pattern]!;
    if (count > 0 && starts[count - 1] === start) return;
    starts[count] = start;
    this.counts[pattern] = count + 1;
  }

  #forget(): void {
    this.#table.fill(UNKNOWN);
    this.#states = this.#states.slice(0, START + 1);
    this.#numbers.clear();
    this.#otherTransitions.clear();
  }

  #transition(state: number, point: number): number {
    const isWhole = point < 0xd800 || (point > 0xdfff && point <= 0xffff);
    if (isWhole && this.#columns[point] === 0 && this.#columnCount < COLUMNS)
      this.#columns[point] = this.#columnCount++;
    const column = isWhole ? this.#columns[point]! : 0;
    const key = point * MATCHES + state;
    const known = column === 0 ? this.#otherTransitions.get(key) : undefined;
    if (known !== undefined) return known;
    const next = this.#stateAfter(this.#states[state]!, kindOf(point) === DIGIT ? ZERO : point);
    if (column === 0) this.#otherTransitions.set(key, next);
    else this.#table[state * COLUMNS + column] = next;
    return next;
  }

  /** The subset construction, for one character. */
  #stateAfter(from: State, point: number): number {
    const transition = ++this.#transitionCount;
    const positions: Position[] = [];
    const matched: number[] = [];
    let hash = 0;
    for (const position of from.positions) {
      if (!admits(position.step.set, point)) continue;
      position.after ??= this.#after(position);
      if (position.after.isMatch && !matched.includes(position.pattern)) matched.push(position.pattern);
      for (const reached of position.after.positions) {
        if (reached.reachedIn === transition) continue;
        reached.reachedIn = transition;
        positions.push(reached);
        hash = (hash + scramble(reached.id)) & 0x3fffffff;
      }
    }
    if (positions.length === 0 && matched.length === 0) return DEAD;
    let number = this.#numbers.get(hash)?.find((known) => {
      const state = this.#states[known]!;
      if (state.positions.length !== positions.length || state.matched.length !== matched.length) return false;
      return (
        state.positions.every(({ reachedIn }) => reachedIn === transition) &&
        state.matched.every((pattern) => matched.includes(pattern))
      );
    });
    if (number === undefined) {
      number = this.#states.push({ positions, matched }) - 1;
      addTo(this.#numbers, hash, number);
    }
    return matched.length > 0 ? number | MATCHES : number;
  }

  #after({ step, count, pattern }: Position): Reach {
    const taken = count + 1;
    const reach = taken >= step.min ? this.#reach(step.next, pattern) : { positions: [], isMatch: false };
    if (step.max - step.min > MAX_COUNTED)
      reach.positions.push(this.#position(step, Math.min(taken, step.min), pattern));
    else if (taken < step.max) reach.positions.push(this.#position(step, taken, pattern));
    return reach;
  }

  #reach(first: Step, pattern: number): Reach {
    const reach: Reach = { positions: [], isMatch: false };
    // A set visits what is added to it on the way.
    const steps = new Set([first]);
    for (const step of steps) {
      if (step.kind === DEFERRED) step.resolve();
      if (step.kind === TAKE) {
        reach.positions.push(this.#position(step, 0, pattern));
        if (step.min === 0) steps.add(step.next);
      } else if (step.kind === CHOOSE) for (const branch of step.branches) steps.add(branch);
      else if (step.kind === ENTER) {
        steps.add(step.next.branches[0]!);
        if (step.next.min === 0) steps.add(step.next.next);
      } else if (step.kind === MATCH) reach.isMatch = true;
      else {
        if (step.kind === LOOP && step.max > 1) steps.add(step.branches[0]!);
        steps.add(step.next);
      }
    }
    return reach;
  }

  #position(step: Step, count: number, pattern: number): Position {
    const positions = this.#positions.get(step) ?? [];
    this.#positions.set(step, positions);
    positions[count] ??= { id: ++this.#positionCount, pattern, step, count, after: undefined, reachedIn: 0 };
    return positions[count];
  }
}
