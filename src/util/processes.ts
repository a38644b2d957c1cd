import type { ChildProcess } from "node:child_process";
import { getPriority, setPriority } from "node:os";

/** Windows gives a window of its own to each child of a program that has no console, unless it is told not to. */
export const NO_WINDOW = { windowsHide: true } as const;

/** How far below this program's a child's priority is. The lowest is 19. */
const NICENESS = 10;

/** A person's keys and the server's answers then come first, however many cores the child takes. Its threads inherit this. */
export function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, Math.min(19, getPriority() + NICENESS));
  } catch {
    // It has ended already.
  }
}
