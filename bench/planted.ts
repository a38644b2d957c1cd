// npx tsx bench/planted.ts MEMORY
// Changes a party, a currency, a modal verb or a number in words in the memory's own sources, and counts the drafts
// that come back right with no warning (`sure`), with a warning or none at all (`warned`), and wrong with no warning
// (`silent`). It judges by plain word lists of its own, so that no code of the product marks its own work.
import { type Suggestion, withMemory } from "../src/index.ts";

/** For each language, patterns of the two things that are exchanged; `swaps` turns a form of one into the other's. */
type Kind = Record<string, { was: string; now: string; swaps?: Record<string, string> }>;

const KINDS: Record<string, Kind> = {
  parties: {
    pl: {
      was: "Komisj\\p{L}*",
      now: "Rad(?:a|y|zie|ę|ą)",
      swaps: { Komisja: "Rada", Komisję: "Radę", Komisją: "Radą" },
    },
    en: { was: "Commission", now: "Council", swaps: { Commission: "Council" } },
    hu: { was: "Bizottság\\p{L}*", now: "[Tt]anács\\p{L}*|TANÁCS" },
  },
  currencies: {
    pl: { was: "ECU|EUR|euro", now: "USD|dolar\\p{L}*", swaps: { ECU: "USD", EUR: "USD" } },
    en: { was: "ECU|EUR|euros?", now: "USD|dollars?", swaps: { ECU: "USD", EUR: "USD" } },
    hu: { was: "ECU|EUR|eur[oó]\\p{L}*", now: "USD|dollár\\p{L}*" },
  },
  modals: {
    pl: { was: "może|mogą", now: "musi|muszą", swaps: { może: "musi", mogą: "muszą" } },
    en: { was: "may|can", now: "must|shall", swaps: { may: "must" } },
    hu: { was: "\\p{L}+h[ae]t(?:j[aáií]k?|ik?|n[ae]k|[óő]k?|[óő][ae]k)?", now: "kell|köteles\\p{L}*" },
  },
  "numbers in words": {
    pl: { was: "trzy|trzech|trzema", now: "cztery|czterech|czterema", swaps: { trzy: "cztery", trzech: "czterech" } },
    en: { was: "three", now: "four", swaps: { three: "four" } },
    hu: { was: "három\\p{L}*", now: "négy\\p{L}*" },
  },
};
const EACH = 300;

const whole = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, "gu");
const count = (text: string, pattern: string): number => text.match(whole(pattern))?.length ?? 0;

await withMemory(process.argv[2] ?? "memory.precedent", {}, async (memory) => {
  const pairs = new Map<string, string>();
  for await (const { source, target } of memory.units()) pairs.set(source.text, target.text);
  for (const [name, kind] of Object.entries(KINDS)) {
    const [from, to] = [kind[memory.languages.from], kind[memory.languages.to]];
    if (!from?.swaps || !to) continue;
    const { swaps } = from;
    const plants = [...pairs]
      .filter(([source, target]) => count(source, from.was) === 1 && count(target, to.was) === 1)
      .map(([source, target]) => ({ target, changed: source.replace(whole(from.was), (word) => swaps[word] ?? word) }))
      .filter(({ changed }) => !pairs.has(changed));
    const sums = { tried: 0, sure: 0, warned: 0, rightThoughWarned: 0, silent: 0 };
    for (const { target, changed } of plants.filter((_, at) => at % Math.ceil(plants.length / EACH) === 0)) {
      const draft: Suggestion = await memory.suggest(changed);
      const text = draft.target ?? "";
      const isRight = count(text, to.was) === 0 && count(text, to.now) > count(target, to.now);
      const isWarned = draft.target === null || draft.warnings.length > 0;
      sums.tried++;
      sums[isWarned ? "warned" : isRight ? "sure" : "silent"]++;
      if (isWarned && isRight) sums.rightThoughWarned++;
      if (!isWarned && !isRight) console.error(`${changed}\n  ${text}`);
    }
    console.log(name, JSON.stringify(sums));
  }
});
