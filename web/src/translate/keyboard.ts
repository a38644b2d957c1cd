import { useEffect, useEffectEvent } from "react";
import type { Lookup } from "../../../src/workbench/documents/types.ts";
import { type Command, commandOf, EVERYWHERE } from "./shortcuts.ts";
import {
  copySource,
  insertTerm,
  join,
  nextCode,
  nextGap,
  nextTerm,
  nextWarning,
  offersIn,
  split,
  takeOffer,
} from "./work/actions.ts";
import type { Hand } from "./work/hand.ts";

export type Commands = Record<Command, (digit: number) => void>;
type OfScreen = "goTo" | "find" | "concordance" | "addTerm" | "download" | "back" | "help";

const MODIFIERS = ["Control", "Shift", "Alt", "AltGraph", "Meta", "CapsLock"];
/** Leaving a segment is no work on it. */
const MOVES: readonly Command[] = ["confirm", "next", "previous", "nextUnconfirmed"];
const ARROWS: Readonly<Record<string, 1 | -1>> = { ArrowDown: 1, ArrowUp: -1 };

export function commandsOf(hand: Hand, lookup: Lookup | undefined, ofScreen: Pick<Commands, OfScreen>): Commands {
  const move = (direction: 1 | -1): void => hand.go(hand.cursor.neighbour(direction) ?? hand.row.key);
  return {
    ...ofScreen,
    confirm: () => hand.confirm(),
    next: () => move(1),
    previous: () => move(-1),
    nextUnconfirmed: () => hand.toUnconfirmed(),
    otherSide: () => hand.field(hand.field("source")?.hasFocus ? "target" : "source")?.select(),
    nextGap: () => nextGap(hand, 1),
    previousGap: () => nextGap(hand, -1),
    nextWarning: () => nextWarning(hand, 1),
    previousWarning: () => nextWarning(hand, -1),
    match: (digit) => takeOffer(hand, offersIn(lookup)[digit - 1]),
    copySource: () => copySource(hand),
    nextCode: () => nextCode(hand),
    insertTerm: () => insertTerm(hand, nextTerm(hand, lookup?.terms)),
    lineBreak: () => hand.insert(["\n"]),
    undo: () => hand.step("undo"),
    redo: () => hand.step("redo"),
    split: () => split(hand),
    join: () => join(hand),
    rate: (digit) => hand.rate(digit),
  };
}

export function useKeyboard(hand: Hand, commands: Commands): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    if (MODIFIERS.includes(event.key) || document.querySelector("dialog[open]")) return;
    const side = (["target", "source"] as const).find((one) => hand.field(one)?.hasFocus);
    // While an input method composes, every key is its own.
    const isComposing = event.isComposing || event.key === "Process";
    const { command, digit = 0 } = (!isComposing && commandOf(event)) || {};
    const isBare = !isComposing && !event.ctrlKey && !event.metaKey && !event.altKey && !event.shiftKey;
    const arrow = isBare ? ARROWS[event.key] : undefined;
    if (side && arrow && hand.field(side)!.isAtEdge(arrow)) {
      event.preventDefault();
      return hand.go(hand.cursor.neighbour(arrow) ?? hand.row.key, side);
    }
    if (side && !(command && MOVES.includes(command))) hand.touch(1);
    if (!command || (!side && !EVERYWHERE.includes(command))) return;
    event.preventDefault();
    // A key that is held down must not confirm what nobody has read.
    if (!(event.repeat && command === "confirm")) commands[command](digit);
  });
  useEffect(() => {
    const spend = (): void => void hand.spend();
    addEventListener("keydown", pressed);
    document.addEventListener("visibilitychange", spend);
    return () => {
      removeEventListener("keydown", pressed);
      document.removeEventListener("visibilitychange", spend);
    };
  }, [hand]);
}
