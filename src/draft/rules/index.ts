// Drafting by the entity rules alone. A segment with no words needs no example: its entities are written in the
// target's conventions, and the rest is copied.

import type { Direction } from "../../checks/direction.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { message } from "../../messages/index.ts";
import { spanOf } from "../../model/segment.ts";
import { isSure, warning } from "../../model/suggestion.ts";
import { DraftEditor, type EditedDraft } from "../edit/editor.ts";
import type { DraftingMethod } from "../method/method.ts";

/** A bare `1.500` or `2.1` may be a sum or a clause's number, so it is left as it stands. */
const isBareFigure = ({ type, text }: { type: string; text: string }): boolean =>
  type === "number" && /^\p{N}/u.test(text);

export const entityRules: DraftingMethod = {
  kind: "repaired",
  *propose({ lattice: { input, context }, matches }) {
    const draft = draftWithoutWords(input, context);
    // A draft that a rule is in doubt about gives way to any example.
    if (draft && (matches.length === 0 || isSure(draft))) yield { ...draft, isFinal: true };
  },
};

function draftWithoutWords(input: Analysis, { source, target }: Direction): EditedDraft | undefined {
  if (input.items.length === 0 || input.items.some(({ kind }) => kind === "word")) return undefined;
  const draft = new DraftEditor(input.text);
  for (const entity of input.entities) {
    const text = target.write(entity, source);
    if (text === undefined) return undefined;
    if (isBareFigure(entity) && text !== entity.text && /^\d+[.,]\d+$/.test(entity.text))
      draft.warn(
        warning("figure", message("draft.figure-copied", { text: entity.text, quantity: text }), entity, entity),
      );
    else
      draft.change({
        ...spanOf(entity),
        text,
        source: entity,
        evidence: message("evidence.rule", { type: entity.type }),
      });
    if (["provision", "act", "journal", "court", "place"].includes(entity.type)) {
      draft.warn(warning("form", message("draft.rule-without-example", { text }), entity, entity));
    }
  }
  return draft.finish();
}
