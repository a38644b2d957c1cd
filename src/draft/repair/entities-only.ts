import type { Direction } from "../../checks/direction.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { sidesOf } from "../../checks/side.ts";
import { compare } from "../../compare/compare.ts";
import { Draft } from "../draft.ts";
import { EntityRepairer, entityChanges } from "./entities.ts";
import { linkFigures } from "./figure-links.ts";

/** A phrase's translation with the entities of `words` in it; undefined unless every figure is surely right. */
export function repairEntities(
  words: string,
  phrase: { source: string; target: string },
  direction: Direction,
): string | undefined {
  const comparison = compare(direction.source.analyze(words), direction.source.analyze(phrase.source));
  const target = direction.target.analyze(phrase.target);
  const draft = new Draft(phrase.target);
  const changes = [...entityChanges(comparison).values()];
  if (
    new EntityRepairer(
      direction,
      draft,
      { source: comparison.b, target },
      linkFigures(comparison.b, target),
      changes,
    ).repair().length > 0
  )
    return undefined;
  const { text, warnings } = draft.finish();
  const isSure = warnings.every(({ kind }) => kind === "form") && !text.includes("⟦");
  return isSure && checkFigures(sidesOf(words, text, direction)).length === 0 ? text : undefined;
}
