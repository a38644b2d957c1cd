import { expect, onTestFinished, test, vi } from "vitest";
import { loadDetector } from "../../src/language/detect.ts";
import { loadLanguage, PACKS } from "../../src/language/index.ts";
import { UsageError } from "../../src/model/problem.ts";
import { cachedByWord } from "../../src/util/cache.ts";

test("regional variants share one loaded pack", async () => {
  expect(await loadLanguage("EN_gb")).toBe(await loadLanguage("en"));
});

test.each(PACKS)("%s has its own folder and stamp", async (code) => {
  const own = await loadLanguage(code);
  const generic = await loadLanguage(code, { generic: true });
  expect(own.folder.pathname).toMatch(new RegExp(`/${code}/$`));
  expect([generic.code, generic.name]).toEqual([code, own.name]);
  expect(generic.stamp).not.toBe(own.stamp);
});

test("the environment can force the generic pack", async () => {
  vi.stubEnv("PRECEDENT_GENERIC", "1");
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await loadLanguage("pl")).folder.pathname).toMatch(/\/generic\/$/);
});

test("any other language gets a name, and a stemmer where there is one", async () => {
  const dutch = await loadLanguage("nl-BE");
  expect([dutch.code, dutch.name]).toEqual(["nl", "Dutch"]);
  const [singular, plural] = dutch.tag(dutch.tokenize("overeenkomst overeenkomsten"));
  expect(plural.lemma).toBe(singular.lemma);
  expect((await loadLanguage("rhg-MM")).resources.morphology).toBe("word forms only");
});

test("a malformed tag is a wrong call", async () => {
  await expect(loadLanguage("Polish!")).rejects.toThrow(UsageError);
});

test.each([
  ["en", "The", ["NOT", "n’t", "cannot", "without"]],
  ["pl", "Oraz", ["Nie", "ani", "bez", "żadnych"]],
  ["hu", "Az", ["Nem", "sem", "nincs", "nélkül"]],
])("%s: negations are known in any case, and are never stop words", async (code, stopWord, negations) => {
  const { isNegation, isStopWord } = await loadLanguage(code);
  expect([isStopWord(stopWord), isNegation(stopWord)]).toEqual([true, false]);
  expect(negations.filter((word) => isNegation(word) && !isStopWord(word))).toEqual(negations);
});

test("the detector names a language, or admits that it cannot", async () => {
  const detect = await loadDetector();
  expect(detect("Wykonawca zapłaci karę umowną za każdy dzień opóźnienia.")).toBe("pl");
  expect(detect("A szerződés a felek aláírásával lép hatályba.")).toBe("hu");
  expect(detect("4471-0920")).toBeUndefined();
});

test("a word cache keeps recent words and forgets old ones", () => {
  const compute = vi.fn((word) => word.length);
  const length = cachedByWord(compute, 2);
  for (const word of ["a", "a", "b", "c", "d", "e", "e", "a"]) length(word);
  expect(compute.mock.calls.flat()).toEqual(["a", "b", "c", "d", "e", "a"]);
});
