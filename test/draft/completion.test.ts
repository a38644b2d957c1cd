import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readingsOf } from "../../src/draft/completion/words.ts";
import { DefinedTerms } from "../../src/draft/defined-terms.ts";
import { wordSpans } from "../../src/engine/translator.ts";
import { message } from "../../src/messages/index.ts";
import { PrecedentError } from "../../src/model/problem.ts";
import { examplePath } from "../support/examples.ts";
import { memoryOf, needDictionaries, precedent } from "../support/memory.ts";

const ROWS = readFileSync(examplePath("translations.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t").slice(0, 2));

const offerOf = async (memory, ...call) => (await memory.completer().complete(...call)).text;

/** The text of a person who takes every offer. */
async function takingAll(completer, source, start = "") {
  for (let typed = start; ; ) {
    const { text } = await completer.complete(source, typed);
    if (!text || typed.length > 400) return typed;
    typed += text;
  }
}

describe("from the memory", () => {
  test("a close match is offered with the new source's figures, and nothing after its end", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    expect(await takingAll(memory.completer(), "Umowa wchodzi w życie z dniem 7 maja 2031 r.")).toBe(
      "This Agreement shall enter into force on 7 May 2031.",
    );
    expect(await takingAll(memory.completer(), "Wynagrodzenie Wykonawcy wynosi 7 350,50 zł netto.")).toBe(
      "The Contractor's remuneration shall be PLN 7,350.50 net.",
    );
  });

  test("it finds its place again after other wording, and inside a word", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const source = "Wynagrodzenie jest płatne w terminie 45 dni od dnia doręczenia faktury.";
    expect(await offerOf(memory, source, "The fee falls due within ")).toMatch(/^45 days/);
    expect(await offerOf(memory, source, "The fee falls due within 45 days of the date of del")).toMatch(/^ivery of/);
  });

  test("what is still untranslated decides the next word", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const source = "Strony: Omega Trade sp. z o.o. oraz Orion Bank S.A.";
    expect(await offerOf(memory, source, "Parties: O")).toMatch(/^mega/);
    expect(await offerOf(memory, source, "Parties: Omega Trade sp. z o.o. and O")).toMatch(/^rion/);
  });

  test("it keeps quiet where it knows nothing", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    expect(await offerOf(memory, "Żubry lubią jabłka jesienią.", "Bison like ")).toBe("");
    for (const source of ["", " ", "słowo ".repeat(1000)]) expect(await offerOf(memory, source, "")).toBe("");
  });

  test("a word that is typed past gives way to the next likeliest", async () => {
    const memory = await memoryOf("pl-en", [
      ["Odbiór nastąpi jutro.", "Delivery takes place tomorrow."],
      ["Odbiór nastąpi dziś.", "Delivery takes place today."],
      ["Odbiór nastąpi rano.", "Despatch takes place in the morning."],
    ]);
    const [completer, source] = [memory.completer(), "Odbiór nastąpi wieczorem."];
    expect((await completer.complete(source, "D")).text).toMatch(/^elivery/);
    expect((await completer.complete(source, "De")).text).toMatch(/^spatch/);
    expect(await offerOf(memory, source, "De")).toMatch(/^livery/);
  });

  test("capitals follow the source", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const source = "WYKONAWCA UDZIELA GWARANCJI JAKOŚCI NA WYKONANE ROBOTY.";
    expect(await offerOf(memory, source, "THE CONTRACTOR GIVES A ")).toMatch(/^QUALITY/);
  });

  test("a word that was typed in an earlier segment is offered, until an erasure", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    await memory.addClient("Acme");
    const completer = memory.completer();
    await completer.complete("Żubr śpi.", "The wisent sleeps.");
    const ask = async () => (await completer.complete("Widzę żubra.", "I see the wis")).text;
    expect(await ask()).toMatch(/^ent/);
    await memory.erase("Acme");
    expect(await ask()).not.toMatch(/^ent/);
  });

  test("a unit that is confirmed or removed counts at the next key", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const [completer, source] = [memory.completer(), "Żubry lubią jabłka."];
    await completer.complete(source, "");
    const { id } = await memory.confirm(source, "Bison like apples.");
    expect(await takingAll(completer, source)).toBe("Bison like apples.");
    await memory.remove(id);
    expect(await takingAll(completer, source, "Bi")).not.toContain("Bison");
  });

  test("every figure that it offers is the source's, and an entity is offered whole", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const source = "Umowa wchodzi w życie z dniem 7 maja 2031 r., a wygasa z dniem 9 czerwca 2033 r.";
    const target = "This Agreement shall enter into force on 7 May 2031, and shall expire on 9 June 2033.";
    for (let at = 0; at <= target.length; at++) {
      const text = await offerOf(memory, source, target.slice(0, at));
      const figures = (target.slice(0, at) + text).replace(/7 May 2031|9 June 2033/g, "");
      if (/\d/.test(text)) expect(figures, `${target.slice(0, at)}|${text}`).not.toMatch(/\d/);
      expect(text).not.toMatch(/March|April/);
    }
    const other = "Wykonawcą jest Omega sp. z o.o., wpisana do rejestru przedsiębiorców.";
    for (const letters of ["", "A", "Al", "Bet", "Gam"])
      expect(letters + (await offerOf(memory, other, `The Contractor is ${letters}`))).not.toMatch(/Alfa|Beta|Gamma/);
  });

  test("any text gets an answer with no gap and no line break", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const completer = memory.completer();
    const piece = fc.oneof(
      fc.constantFrom(...ROWS.flat().join(" ").split(/(?= )/)),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
    await fc.assert(
      fc.asyncProperty(text, text, async (source, typed) => {
        const offer = await completer.complete(source, typed);
        expect(offer.text).not.toMatch(/[⟦⟧\n]|\s$/);
        expect(offer.confidence >= 0 && offer.confidence <= 1.000001).toBe(true);
      }),
      { numRuns: 150 },
    );
  });
});

describe("terms", () => {
  const source = "Wynagrodzenie jest płatne w terminie 45 dni od dnia doręczenia faktury.";

  test("an accepted term goes before the memory's word, and a forbidden one is never offered", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    expect(await offerOf(memory, source, "The ")).toMatch(/^remuneration/);
    await memory.addTerms([
      { source: "wynagrodzenie", target: "contract price", status: "accepted" },
      { source: "faktura", target: "invoice", status: "forbidden" },
    ]);
    expect(await offerOf(memory, source, "The ")).toMatch(/^contract price/);
    const typed = "The contract price shall be payable within 45 days of the date of delivery of the inv";
    expect(await offerOf(memory, source, typed)).toBe("");
  });

  test("a term comes in the form that its place needs", async (context) => {
    await needDictionaries(context, "pl");
    const memory = await memoryOf("en-pl", [
      ["The Tenant acts in accordance with the agreement.", "Najemca działa zgodnie z umową."],
      ["The Tenant pays in accordance with the invoice.", "Najemca płaci zgodnie z fakturą."],
    ]);
    await memory.addTerms([{ source: "price list", target: "tabela opłat", status: "accepted" }]);
    const offer = await offerOf(
      memory,
      "The Tenant pays in accordance with the price list.",
      "Najemca płaci zgodnie z ",
    );
    expect(offer).toMatch(/^tabelą opłat/);
  });

  test("a document's defined term has its settled translation", async () => {
    const memory = await memoryOf("pl-en", ROWS);
    const sentences = ["Budynek przy ulicy Długiej (dalej „Obiekt”).", "Wykonawca wyremontuje Obiekt."];
    const terms = async () =>
      DefinedTerms.of(sentences, await memory.draftContext(), new Map([["Obiekt", "Facility"]]));
    expect(await offerOf(memory, sentences[1], "The Contractor shall repair the ", { terms })).toMatch(/^Facility/);
  });
});

describe("with an engine", () => {
  /** It goes on with one sentence wherever that fits the prefix. */
  async function withEngine(sentence, before = async () => {}) {
    const next = vi.fn(async (prefix) => {
      await before();
      const words = wordSpans(sentence).map((span) => ({ ...span, confidence: 0.97 }));
      return sentence.startsWith(prefix) ? { text: sentence, words } : undefined;
    });
    const continuing = vi.fn(async () => next);
    const onEngineFailure = vi.fn();
    const memory = await memoryOf("pl-en", ROWS, { translator: { maxExamples: 0, continuing }, onEngineFailure });
    return { memory, next, continuing, onEngineFailure };
  }

  test("it offers words that the memory lacks, and is asked once while the typing follows it", async () => {
    const { memory, next, continuing } = await withEngine("Bison like apples in autumn.");
    const [completer, source] = [memory.completer(), "Żubry lubią jabłka jesienią."];
    expect(await takingAll(completer, source, "Bi")).toBe("Bison like apples in autumn.");
    expect(continuing).toHaveBeenCalledOnce();
    expect(next.mock.calls.filter(([prefix]) => !prefix.endsWith("."))).toHaveLength(1);
    expect(await offerOf(memory, source, "Bi", { engine: false })).toBe("");
  });

  test("its figures and names are never offered", async () => {
    const { memory } = await withEngine("Bison ate 15 apples on 3 July 2020 at Kappa Ltd today.");
    const source = "Żubry zjadły 12 jabłek dnia 3 maja 2020 r. w Omega sp. z o.o. dzisiaj.";
    for (const typed of ["Bison ", "Bison ate ", "Bison ate 15 apples on 3 ", "Bison ate 15 apples on 3 July 2020 at "])
      expect(await offerOf(memory, source, typed)).not.toMatch(/15|July|Kappa/);
  });

  test("a slow one is not waited for, and its answer serves the next key", async () => {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const { memory, next } = await withEngine("Bison like apples.", () => held);
    const [completer, source] = [memory.completer(), "Żubry lubią jabłka."];
    for (const typed of ["Bi", "Bis"])
      expect((await completer.complete(source, typed, { engineWaitMs: 1 })).text).toBe("");
    release();
    expect((await completer.complete(source, "Biso")).text).toMatch(/^n/);
    expect(next).toHaveBeenCalledOnce();
  });

  test("when it fails, the memory goes on alone", async () => {
    const failure = new PrecedentError(message("command.empty-search"));
    const { memory, onEngineFailure } = await withEngine("", () => Promise.reject(failure));
    const completer = memory.completer();
    expect((await completer.complete("Żubry lubią jabłka.", "Bi")).text).toBe("");
    expect((await completer.complete(ROWS[3][0], "The keys to the pre")).text).toMatch(/^mises/);
    expect(onEngineFailure).toHaveBeenCalledOnce();
  });
});

test.each([
  ["", [""]],
  ["the non-exc", ["non-exc"]],
  ["the (“Ten", ["Ten"]],
  ["the end ", [""]],
  ["see www.", ["www.", ""]],
  ["the (", [""]],
])("in %j, the letters of the word at the caret are %j", (typed, letters) => {
  expect(readingsOf(typed).map((reading) => reading.letters)).toEqual(letters);
});

test("the command answers every line, and names one that it cannot read", async () => {
  const memory = await memoryOf("pl-en", ROWS);
  const line = JSON.stringify({ source: ROWS[3][0], typed: "The keys to the pre" });
  const { code, out, err } = await precedent(
    ["complete", "--jsonl", "--memory", memory.path],
    `${line}\r\nnonsense\n${line}`,
  );
  const offer = { text: expect.stringMatching(/^mises shall/) };
  expect(out.trim().split("\n").map(JSON.parse)).toEqual([offer, { text: "" }, offer]);
  expect([code, err]).toEqual([1, expect.stringContaining("line 2")]);
});
