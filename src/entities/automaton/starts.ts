// Finds where each pattern may start, with a deterministic automaton of them all that is built as texts need it (the
// lazy DFA of RE2; Cox 2010). It admits more than the patterns do: it looks ahead by one character at most, counts no
// long run and no rounds of a loop, and takes all digits for one. That keeps its states few.
import { type CodeUnits, pointAt, widthOf } from "../../util/code-units.ts";
import { scramble } from "../../util/hash.ts";
import { addTo } from "../../util/lists.ts";
import { type CharacterSet, DIGIT, kindOf, LETTER } from "./characters.ts";
import { CHOOSE, DEFERRED, ENTER, LOOP, MATCH, type Step, TAKE } from "./steps.ts";

/** A step that takes characters, with how many it has taken. One object stands for each unguarded pair. */
interface Position {
  readonly id: number;
  readonly pattern: number;
  readonly step: Step;
  readonly count: number;
  /** What a look-ahead just before it asks of the character. */
  readonly guard: CharacterSet | undefined;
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
const NINE = 0x39;

function admits(set: CharacterSet, point: number): boolean {
  for (let one = point; one <= (point === ZERO ? NINE : point); one++) if (set.has(one)) return true;
  return false;
}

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
    this.#columns.fill(1, ZERO, NINE + 1);
  }

  read({ units, length }: CodeUnits): void {
    this.counts.fill(0);
    const table = this.#table;
    const columns = this.#columns;
    for (let at = 0, before = 0; at < length; at++) {
      const unit = units[at]!;
      const kind = kindOf(unit);
      if ((kind & before & (LETTER | DIGIT)) === 0 && table[START * COLUMNS + columns[unit]!] !== DEAD) {
        this.#walk(units, length, at);
        at += widthOf(pointAt(units, at)) - 1;
      }
      before = kind;
    }
  }

  #walk(units: Uint16Array, length: number, start: number): void {
    if (this.#states.length >= MAX_STATES || this.#otherTransitions.size >= MAX_OTHER_TRANSITIONS) this.#forget();
    const table = this.#table;
    const columns = this.#columns;
    const limit = Math.min(length, start + LONGEST_WALK);
    let state = START;
    for (let at = start; at < limit; at++) {
      let next = table[state * COLUMNS + columns[units[at]!]!]!;
      if (next === UNKNOWN) {
        const point = pointAt(units, at);
        next = this.#transition(state, point);
        at += widthOf(point) - 1;
      }
      if (next === DEAD) return;
      state = next & ~MATCHES;
      if (next !== state) for (const pattern of this.#states[state]!.matched) this.#admit(pattern, start);
    }
    if (limit < length) for (const { pattern } of this.#states[state]!.positions) this.#admit(pattern, start);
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
      if (!admits(position.step.set, point) || (position.guard && !admits(position.guard, point))) continue;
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
    const number = this.#numberOf({ positions, matched }, hash);
    return matched.length > 0 ? number | MATCHES : number;
  }

  /** Takes the state that the latest transition has reached. */
  #numberOf(state: State, hash: number): number {
    const isReached = ({ reachedIn }: Position): boolean => reachedIn === this.#transitionCount;
    for (const number of this.#numbers.get(hash) ?? []) {
      const { positions, matched } = this.#states[number]!;
      const isAlike = positions.length === state.positions.length && String(matched) === String(state.matched);
      if (isAlike && positions.every(isReached)) return number;
    }
    addTo(this.#numbers, hash, this.#states.length);
    return this.#states.push(state) - 1;
  }

  #after({ step, count, pattern }: Position): Reach {
    const taken = count + 1;
    const reach = taken >= step.min ? this.#reach(step.next, pattern) : { positions: [], isMatch: false };
    if (step.max - step.min > MAX_COUNTED)
      reach.positions.push(this.#position(step, Math.min(taken, step.min), pattern));
    else if (taken < step.max) reach.positions.push(this.#position(step, taken, pattern));
    return reach;
  }

  #reach(first: Step, pattern: number, guard?: CharacterSet): Reach {
    const reach: Reach = { positions: [], isMatch: false };
    // A set visits what is added to it on the way.
    const steps = new Set([first]);
    for (const step of steps) {
      if (step.kind === DEFERRED) step.resolve();
      if (step.kind === TAKE) {
        reach.positions.push(guard ? this.#create(step, 0, pattern, guard) : this.#position(step, 0, pattern));
        if (step.min === 0) steps.add(step.next);
      } else if (step.kind === CHOOSE) for (const branch of step.branches) steps.add(branch);
      else if (step.kind === ENTER) {
        steps.add(step.next.branches[0]!);
        if (step.next.min === 0) steps.add(step.next.next);
      } else if (step.kind === MATCH) reach.isMatch = true;
      else if (step.nextCharacter && !guard) {
        const guarded = this.#reach(step.next, pattern, step.nextCharacter);
        reach.positions.push(...guarded.positions);
        reach.isMatch ||= guarded.isMatch;
      } else {
        if (step.kind === LOOP && step.max > 1) steps.add(step.branches[0]!);
        steps.add(step.next);
      }
    }
    return reach;
  }

  #position(step: Step, count: number, pattern: number): Position {
    const positions = this.#positions.get(step) ?? [];
    this.#positions.set(step, positions);
    positions[count] ??= this.#create(step, count, pattern, undefined);
    return positions[count];
  }

  #create(step: Step, count: number, pattern: number, guard: CharacterSet | undefined): Position {
    return { id: ++this.#positionCount, pattern, step, count, guard, after: undefined, reachedIn: 0 };
  }
}
