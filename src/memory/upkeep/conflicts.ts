import { message } from "../../messages/index.ts";
import { cleanText } from "../../model/clean-text.ts";
import { clientKey } from "../../model/client.ts";
import type { Unit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { type Fault, faultOf } from "./fault.ts";

const IDS_SHOWN = 3;

/** Without case, spaces and marks, except that `1.5` is not `15`. */
const wordingOf = ({ target }: Unit): string =>
  plainWords(target.text)
    .join(" ")
    .replace(/(?<!\d) | (?!\d)/g, "");

const byPrecedence = (a: Unit, b: Unit): number =>
  Number(a.status === "review") - Number(b.status === "review") ||
  Date.parse(b.changedAt) - Date.parse(a.changedAt) ||
  b.id - a.id;

/** Units of one source and client whose targets differ in their words. The newest confirmed wording is marked as kept. */
export function conflictsIn(units: readonly Unit[]): Fault[] {
  const groups = new Map<string, Unit[]>();
  for (const unit of units) {
    const key = `${clientKey(unit.client)}\n${cleanText(unit.source.text).replace(/\s+/g, " ").trim()}`;
    groups.get(key)?.push(unit) ?? groups.set(key, [unit]);
  }
  return [...groups.values()].flatMap((group): Fault[] => {
    if (group.length < 2) return [];
    const [best] = group.sort(byPrecedence);
    const kept = wordingOf(best!);
    const rivals = new Set(group.filter((unit) => wordingOf(unit) !== kept));
    if (rivals.size === 0) return [];
    const ids = [...rivals].slice(0, IDS_SHOWN).map(({ id }) => id);
    const keeping =
      rivals.size > 1
        ? message("upkeep.kept-over-several", { units: ids.join(", ") + (rivals.size > IDS_SHOWN ? "…" : "") })
        : message("upkeep.kept-over-one", { unit: ids[0]! });
    return group.map((unit) =>
      rivals.has(unit)
        ? faultOf(unit, { kind: "conflicting", reason: message("upkeep.conflict", { unit: best!.id }) })
        : { ...faultOf(unit, { kind: "conflicting", reason: keeping }), kept: true },
    );
  });
}
