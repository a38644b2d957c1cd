// All the checks that can be had for a finished translation, and an account of which those were.

import { checkCodes } from "../checks/codes.ts";
import type { Direction } from "../checks/direction.ts";
import { checkByEngine } from "../checks/engine/index.ts";
import { checkReusedWording, checkSegments } from "../checks/index.ts";
import { type Message, message } from "../messages/index.ts";
import type { Segment } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import type { MemoryEngine } from "./engine.ts";

export class Reviewer {
  readonly #direction: Direction;
  readonly #engine: MemoryEngine;
  #hasNoEngine = false;

  constructor(direction: Direction, engine: MemoryEngine) {
    this.#direction = direction;
    this.#engine = engine;
  }

  /** By rule, and then by the engine. */
  async check(source: Segment, target: Segment): Promise<Warning[]> {
    const known = checkSegments(source, target, this.#direction);
    return [...known, ...(await this.checkByEngine(source, target, known))];
  }

  /** For a text whose wording is a confirmed unit's. */
  checkReused(source: Segment, target: Segment): Warning[] {
    return [...checkReusedWording(source.text, target.text, this.#direction), ...checkCodes(source, target)];
  }

  /** What the engine adds to the warnings that are known. Nothing where none can score. */
  async checkByEngine(source: Segment, target: Segment, known: readonly Warning[], signal?: AbortSignal) {
    const scorer = await this.#scorer();
    if (typeof scorer !== "function") return [];
    return checkByEngine({ source: source.text, target: target.text }, this.#direction, scorer, { known, signal });
  }

  async canScore(): Promise<boolean> {
    return typeof (await this.#scorer()) === "function";
  }

  /** Which checks ran and which did not. Ask after the work, since an engine may fail in the middle of it. */
  async account(): Promise<Message[]> {
    const { source, target } = this.#direction;
    const bare = [source, target].find(({ language }) => !language.meaning);
    if (bare) return [message("checked.without-pack", { language: bare.language.name })];
    const scorer = await this.#scorer();
    return [message("checked.by-rule"), message(`checked.engine-${typeof scorer === "function" ? "ran" : scorer}`)];
  }

  /** To look for an engine takes longer than the rules do, so one that is absent is looked for once. */
  async #scorer(): ReturnType<MemoryEngine["scorer"]> {
    const scorer = this.#hasNoEngine ? "absent" : await this.#engine.scorer();
    this.#hasNoEngine = scorer === "absent";
    return scorer;
  }
}
