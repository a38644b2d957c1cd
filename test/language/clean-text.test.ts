import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDocument } from "../../src/formats/documents.ts";
import { loadLanguage } from "../../src/index.ts";
import { cleanSegment, cleanText, cleanView } from "../../src/model/clean-text.ts";
import { textAt } from "../../src/model/segment.ts";
import { plainWords } from "../../src/model/words.ts";
import { wordsMeasure } from "../../src/search/measures.ts";
import { segmentsOf } from "../../src/segments/segments.ts";
import { phrasePattern } from "../../src/workbench/text-search.ts";
import { makeDocx, paragraph, run } from "../support/docx.ts";
import { scratch } from "../support/files.ts";
import { analyzerOf, memoryOf, precedent } from "../support/memory.ts";
import { serverOf } from "../support/server.ts";

const MARKS = [..."\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"];

/** The text with some letters decomposed, and invisible marks anywhere: also between a letter and its accent. */
const sprinkled = (text) =>
  fc
    .tuple(
      fc.array(fc.boolean(), { minLength: 1 }),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(...MARKS)), { minLength: 1, maxLength: 40, size: "max" }),
    )
    .map(([decomposes, marks]) => {
      const letters = [...text].flatMap((one, at) => [
        ...(decomposes[at % decomposes.length] ? one.normalize("NFD") : one),
      ]);
      for (const [at, mark] of marks) letters.splice(at % (letters.length + 1), 0, mark);
      // At the end of a line a soft hyphen is seen.
      return letters.join("").replace(/\u00ad(?=\p{Cf}*\n)/gu, "");
    });
const withMarks = (texts) => fc.constantFrom(...texts).chain((text) => fc.tuple(fc.constant(text), sprinkled(text)));

const RENT = "Najemca zapłaci czynsz w terminie 14 dni, licząc od doręczenia faktury.";
const UNITS = [
  [RENT, "The Tenant shall pay the rent within 14 days of delivery of the invoice."],
  ["Umowę zawarto 3 września 2021 r. w Łodzi.", "The Agreement was concluded on 3 September 2021 in Łódź."],
  ["Żółtańscy sp. z o.o. zapłaci karę 1 200,50 zł.", "Żółtańscy sp. z o.o. shall pay a penalty of PLN 1,200.50."],
  ["Wynajmujący nie odpowiada za szkodę.", "The Landlord isn't liable for the damage."],
  ["Stosuje się art. 471 k.c.", "Article 471 of the Civil Code shall apply."],
  ["Kaucję zwraca się po zakończeniu najmu.", "The deposit is returned after the end of the lease."],
];
const INPUTS = [
  ...UNITS.map(([source]) => source),
  "Najemca nie zapłaci czynszu w terminie 30 dni, licząc od doręczenia wezwania.",
  "Umowę zawarto 15 października 2024 r. w Łodzi.",
  "Węgrzyńscy sp. z o.o. zapłaci karę 35 000 zł.",
  "Wynajmujący nie odpowiada za szkodę, kaucję zwraca się po zakończeniu najmu.",
  "Stosuje się art. 659 § 1 k.c.",
];
const DOCUMENT = `§ 1. Postanowienia ogólne\n\n1. ${INPUTS.slice(0, 4).join(" ")}\n2. ${INPUTS.slice(4).join("\n\n")}`;

/** The same data with each span replaced by the words that it covers, and every text clean. */
function asRead(value, text) {
  const read = (_, one) => {
    if (typeof one === "string") return cleanText(one);
    return one?.start === undefined ? one : { ...one, start: undefined, end: textAt(text, one) };
  };
  return JSON.parse(JSON.stringify(value, read));
}
const placed = (found, source, target) =>
  found.map((one) => ({
    ...one,
    source: asRead(one.source ?? null, source),
    target: asRead(one.target ?? null, target),
  }));
const draftAsRead = ({ source, warnings, repairs, ...rest }) => ({
  ...rest,
  warnings: placed(warnings, source, rest.target),
  repairs: placed(repairs, source, rest.target),
});

describe("clean text", () => {
  test.each([
    ["Persian", "می\u200cخواهم"],
    ["Devanagari", "क्\u200dष क्\u200cष"],
    ["Malayalam at the end of a word", "അവന്\u200d വന്നു"],
    ["Sinhala", "ශ්\u200dරී"],
    ["a family of emoji", "👩🏽\u200d👩\u200d👧 ❤️\u200d🔥"],
    ["Khmer word boundaries", "ភាសា\u200bខ្មែរ"],
    ["direction marks in Hebrew", "סעיף \u200e(a)\u200f בחוזה"],
  ])("keeps what carries meaning: %s", async (_, text) => {
    expect(cleanText(`\ufeff${text}\u00ad`)).toBe(text);
    expect((await loadLanguage("fa")).sentences(text).map((one) => one.text)).toEqual([text]);
  });

  test("its view has the same text, is clean for good, and maps offsets both ways", () => {
    const unit = fc.constantFrom(...MARKS, ..."ae ż\u0328\u0301\u0344\u212b\u1112\u1161\u11ab\u0958\u094dیก👩\n");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
        const view = cleanView(text);
        expect(view.text).toBe(cleanText(text));
        expect(cleanText(view.text)).toBe(view.text);
        for (const { 0: sequence, index } of view.text.matchAll(/.[\p{M}\u1160-\u11ff]*/gsu)) {
          const span = view.inOriginal({ start: index, end: index + sequence.length });
          const visible = (some) => some.replace(/\p{Cf}/gu, "").normalize();
          expect(visible(textAt(text, span))).toBe(visible(sequence));
          expect(view.offsetOf(span.start)).toBe(index);
        }
      }),
      { numRuns: 1000 },
    );
  });

  test("a code stays between the same letters", () => {
    const codes = [3, 9].map((at) => ({ id: "1", kind: "standalone", at }));
    const segment = cleanSegment({ text: "\u200bz\u0307a\u0328\u00adda 5", codes });
    expect([segment.text, ...segment.codes.map(({ at }) => at)]).toEqual(["żąda 5", 1, 5]);
  });

  test("a soft hyphen at the end of a line still joins its word", async () => {
    const text = "Najemca zapłaci czynsz w terminie czternastu dni od dnia dorę\u00ad\nczenia faktury.";
    expect((await loadLanguage("pl")).sentences(text)).toMatchObject([{ text: text.replace("\u00ad\n", "") }]);
  });
});

describe("decomposed letters and invisible marks change nothing", () => {
  test.each([
    ["pl", INPUTS],
    ["en", UNITS.map(([, target]) => target)],
    ["hu", ["A Bérlő 2021. március 3-án 150 000 Ft-ot fizet a Példa Kft. részére."]],
    ["de", ["Der Käufer zahlt gemäß § 433 Abs. 2 BGB am 3. März 2021 1.200,50 EUR."]],
    ["cs", ["Nájemce zaplatí 1 200 Kč do 14 dnů."]],
  ])("in the words, tokens and entities of %s", async (code, texts) => {
    const analyzer = await analyzerOf(code);
    fc.assert(
      fc.property(withMarks(texts), ([clean, marked]) => {
        const [ours, theirs] = [analyzer.analyze(marked), analyzer.analyze(clean)];
        expect(asRead(ours, marked)).toEqual(asRead(theirs, clean));
        for (const item of ours.items) if (item.end > item.start) expect(item.text).toBe(textAt(marked, item));
        expect(ours.items.map(({ lemma }) => lemma)).toEqual(theirs.items.map(({ lemma }) => lemma));
        expect(plainWords(marked)).toEqual(plainWords(clean));
      }),
    );
  });

  test("in a document's sentences and the places of their codes", async () => {
    const language = await loadLanguage("pl");
    const segments = (text) => {
      const codes = [...text.matchAll(/[k4]/g)].map(({ index }, id) => ({
        id: `${id}`,
        kind: "standalone",
        at: index,
      }));
      return segmentsOf({ blocks: [{ role: "body", text, codes }] }, language);
    };
    fc.assert(
      fc.property(sprinkled(DOCUMENT), (marked) => {
        expect(asRead(language.sentences(marked), marked)).toEqual(asRead(language.sentences(DOCUMENT), DOCUMENT));
        expect(segments(marked).map(({ segment }) => segment)).toEqual(
          segments(DOCUMENT).map(({ segment }) => segment),
        );
      }),
      { numRuns: 50 },
    );
  });

  test("in drafts, checks and the concordance, whether the input has them or the memory", async () => {
    const clean = await memoryOf("pl-en", UNITS);
    const [rows] = fc.sample(fc.tuple(...UNITS.map((sides) => fc.tuple(...sides.map(sprinkled)))), 1);
    const memories = fc.constantFrom(clean, await memoryOf("pl-en", rows));
    const options = fc.record({ measure: fc.constantFrom("linguistic", "words"), repair: fc.boolean() });
    const targets = withMarks(UNITS.map(([, target]) => target));
    await fc.assert(
      fc.asyncProperty(memories, withMarks(INPUTS), targets, options, async (memory, sources, translations, how) => {
        const [[source, markedSource], [target, markedTarget]] = [sources, translations];
        const draft = await memory.suggest(markedSource, how);
        expect(draft.source).toBe(markedSource);
        expect(draftAsRead(draft)).toEqual(draftAsRead(await clean.suggest(source, how)));
        expect(placed(await memory.check(markedSource, markedTarget), markedSource, markedTarget)).toEqual(
          placed(await clean.check(source, target), source, target),
        );
      }),
      { numRuns: 150 },
    );
    const hits = async (memory, phrase) =>
      (await memory.search(phrase)).map(({ unit, side, spans, verbatim }) => [
        unit.id,
        verbatim,
        asRead(spans, unit[side].text),
      ]);
    await fc.assert(
      fc.asyncProperty(
        memories,
        withMarks(["14 dni", "doręczenie faktury", "Łódź"]),
        async (memory, [phrase, marked]) => {
          expect(await hits(clean, phrase)).not.toEqual([]);
          expect(await hits(memory, marked)).toEqual(await hits(clean, phrase));
        },
      ),
      { numRuns: 20 },
    );
  });

  test("in a job's analysis, its mined list and its translated file", async () => {
    const memory = await memoryOf("pl-en", UNITS);
    const results = async (text) => {
      const path = scratch({ "in/a.txt": text, "in/b.txt": text });
      const stored = ["--memory", memory.location];
      const { total } = JSON.parse((await precedent(["analyze", path("in"), "--json", ...stored])).out);
      await precedent(["mine", path("in"), "--from", "pl", "--to", "en", "--budget", "500", "--out", path("list.tsv")]);
      await precedent(["translate", path("in/a.txt"), "--out", path("out.txt"), ...stored]);
      expect(total).toBeDefined();
      return [total, readFileSync(path("list.tsv"), "utf8"), cleanText(readFileSync(path("out.txt"), "utf8"))];
    };
    const expected = await results(DOCUMENT);
    for (const marked of fc.sample(sprinkled(DOCUMENT), 2)) expect(await results(marked)).toEqual(expected);
  });

  test.each([
    ["licząc od doręczenia", "licza\u0328c od dore\u0328czenia"],
    ["Najemca", "Na\u00adjem\u00adca"],
    ["w terminie 14 dni", "w\u00a0terminie 14\u202fdni"],
    ["czynsz ", "czynsz\u200b "],
    ["faktury", "fak\u200btury"],
    ["Najemca", "\ufeffNajemca"],
    ["14", "1\u200b4"],
  ])("an exact match stays one where %s is written otherwise", async (plain, written) => {
    const draft = await (await memoryOf("pl-en", UNITS)).suggest(RENT.replace(plain, written));
    expect(draft).toMatchObject({ target: UNITS[0][1], score: 1, kind: "exact", warnings: [] });
  });

  test("a changed figure is repaired, and a hidden negation is seen", async () => {
    const memory = await memoryOf("pl-en", UNITS);
    for (const [written, days] of [
      ["3\u00ad0", "30"],
      ["\u200e21\u200e", "21"],
    ]) {
      const draft = await memory.suggest(RENT.replace("14", written).normalize("NFD"));
      expect(draft).toMatchObject({ target: UNITS[0][1].replace("14", days), kind: "repaired", warnings: [] });
    }
    const warnings = await memory.check(RENT.replace("zapłaci", "n\u00adie zapłaci"), UNITS[0][1]);
    expect(warnings).toMatchObject([{ kind: "negation", source: { start: 8, end: 12 } }]);
  });

  test("in a Word document's draft and its formatting", async () => {
    const memory = await memoryOf("pl-en", UNITS);
    const drafted = async ([before, bold, after]) => {
      const path = scratch({ "a.docx": makeDocx([paragraph(run(before), run(bold, "<w:b/>"), run(after))]) });
      await precedent(["translate", path("a.docx"), "--out", path("b.docx"), "--memory", memory.location]);
      const { blocks } = await readDocument(readFileSync(path("b.docx")), "b.docx");
      return blocks.map(cleanSegment).map(({ text, codes }) => [text, codes.map(({ at }) => at)]);
    };
    const runs = RENT.replace("14", "|30|").split("|");
    const target = UNITS[0][1].replace("14", "30");
    const expected = [[target, [target.indexOf("30"), target.indexOf("30") + 2]]];
    for (const some of [runs, ...fc.sample(fc.tuple(...runs.map(sprinkled)), 3)])
      expect(await drafted(some)).toEqual(expected);
  });

  test("over HTTP, in a term's translation, and in the editor's search", async () => {
    const server = await serverOf({ pair: "pl-en", rows: UNITS });
    const source = RENT.normalize("NFD").replace("14", "3\u00ad0").replace("czynsz", "czy\u200bnsz");
    const { body } = await server.post("/api/suggest", { source });
    expect(body).toMatchObject({ source, target: UNITS[0][1].replace("14", "30"), warnings: [] });
    expect(source.match(phrasePattern("czynsz w terminie 30"))).toEqual(["czy\u200bnsz w terminie 3\u00ad0"]);

    const memory = await memoryOf("pl-en", UNITS);
    await memory.addTerms([{ source: "we\u00adzwanie", target: "de\u200bmand", status: "accepted" }]);
    expect((await memory.suggest(RENT.replace("faktury", "wezwania"))).target).toContain("demand");
  });

  test("indexes of the release that read such marks as letters or spaces are not reused", async () => {
    expect(wordsMeasure.stamp).not.toBe("1");
    expect((await loadLanguage("pl")).stamp).not.toMatch(/^pl\/3\//);
  });
});
