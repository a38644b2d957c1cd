import { expect, test } from "vitest";
import { SAMPLE, scoreSample } from "./score.ts";

const outcomes = await scoreSample(SAMPLE);

test.each(["pl", "en", "hu"])("no secret of the %s sample is listed, and most of its sentences are", (code) => {
  const own = outcomes.get(code);
  expect(own.flatMap(({ leaks, directLeaks }) => [...leaks, ...directLeaks])).toEqual([]);
  const mined = own.filter(({ isMined }) => isMined);
  expect(mined.length).toBeGreaterThan(40);
  expect(mined.filter(({ shown }) => shown.length > 0).length / mined.length).toBeGreaterThan(0.85);
});
