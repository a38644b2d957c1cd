import { languageName } from "../../model/language-tag.ts";
import { describeCounterExample, describeScore, type RuleScore } from "../score.ts";
import { type Both, type DirectedFrame, type Frame, otherSide, SIDES, type Side } from "./frame.ts";
import { matchOf, textOf } from "./notation.ts";
import type { Bar } from "./trial.ts";

const HEADING = `# Rules proposed by "precedent rules learn". None is used until a person accepts it:
# change "Status: proposed" to "Status: accepted" below each rule that you want.
# Support counts the matches in the memory whose translation stands in the unit's target.`;

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

function tablesOf({ tables }: Frame, names: Both<string>): string[] {
  return [...tables].flatMap(([role, rows]) =>
    SIDES.map((side) =>
      [`Table: ${role} in ${names[side]}`, ...rows.map((row) => `  ${row[1][0]} = ${row[side].join(" | ")}`)].join(
        "\n",
      ),
    ),
  );
}

function commentsOn(frame: Frame, side: Side, score: RuleScore | undefined, bar: Bar): string[] {
  const [given] = frame.examples as [Both<string>];
  const example = score?.example ?? { text: given[side], translation: given[otherSide(side)] };
  const isWeak = score?.precision != null && score.precision < bar.minPrecision;
  const count = frame.examples.length;
  return [
    `From ${count} example${count === 1 ? "" : "s"}; ${score ? describeScore(score) : "not tried on a memory"}.`,
    ...(isWeak ? ["Take care: the memory often translates these otherwise."] : []),
    `Example: "${example.text}" gives "${example.translation}"`,
    ...(score?.counterExample ? [`Counter-example: ${describeCounterExample(score.counterExample)}`] : []),
    ...frame.notes[side].map((note) => `From the memory: ${note}`),
  ].map((comment) => `# ${oneLine(comment)}`);
}

/** The rule file. `scores` has one for each rule, where there is a memory. */
export function proposalText(
  rules: readonly DirectedFrame[],
  codes: Both<string>,
  bar: Bar,
  scores?: readonly RuleScore[],
): string {
  const names = [languageName(codes[0]), languageName(codes[1])] as const;
  const tables = [...new Set(rules.map(({ frame }) => frame))].flatMap((frame) => tablesOf(frame, names));
  const blocks = rules.map(({ frame, side }, at) =>
    [
      ...commentsOn(frame, side, scores?.[at], bar),
      `Direction: ${names[side]} to ${names[otherSide(side)]}`,
      `Match: ${matchOf(frame, side)}`,
      `Action: replace(${textOf(frame.parts[otherSide(side)], ({ role }) => `{${role}}`)})`,
      "Status: proposed",
    ].join("\n"),
  );
  return `${[HEADING, ...tables, ...blocks].join("\n\n")}\n`;
}
