import type { Warning } from "../../model/suggestion.ts";
import type { Direction } from "../direction.ts";
import { checkFigures } from "./figures.ts";

/** What is wrong with a translation, whoever made it. */
export function checkTranslation(source: string, target: string, direction: Direction): Warning[] {
  return checkFigures(direction.source.analyze(source), direction.target.analyze(target), direction);
}
