import type { ReactNode } from "react";
import type { Segment } from "../../../../src/model/segment.ts";
import { labelOf } from "./atoms.ts";
import type { Mark } from "./marks.ts";

interface Props {
  segment: Segment;
  numbers: ReadonlyMap<string, number>;
  marks: readonly Mark[];
}

/** A segment that is only read, with its tags and marks. */
export function SegmentText({ segment: { text, codes }, numbers, marks }: Props): ReactNode {
  const edges = new Set([
    0,
    text.length,
    ...codes.map(({ at }) => at),
    ...marks.flatMap(({ start, end }) => [start, end]),
  ]);
  return [...edges]
    .sort((a, b) => a - b)
    .flatMap((at, index, all) => {
      const words = text.slice(at, all[index + 1] ?? at);
      const looks = marks.filter(({ start, end }) => start <= at && at < end).map(({ look }) => `tr-${look}`);
      const tags = codes.flatMap((code, place) =>
        code.at === at ? (
          <span key={`code ${place}`} className={`tr-code ${code.kind}`} title={code.type}>
            {labelOf(code, numbers)}
          </span>
        ) : (
          []
        ),
      );
      const marked = (
        <span key={at} className={looks.join(" ")}>
          {words}
        </span>
      );
      return [...tags, looks.length > 0 ? marked : words];
    });
}
