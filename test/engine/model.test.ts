import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { decode, forcedStates, score } from "../../src/engine/decode.ts";
import { splitDecoder } from "../../src/engine/graph.ts";
import { Batch, Model } from "../../src/engine/model.ts";
import { translate } from "../../src/engine/translate.ts";
import { scratch } from "../support/files.ts";
import { testModel } from "../support/models.ts";

const loaded = {};
const load = (context, name, from, to) => {
  const folder = testModel(context, name);
  loaded[name + to] ??= Model.load(folder, { from, to }, 1);
  return loaded[name + to];
};
const near = (values) => values.map((value) => expect.closeTo(value, 2));
const LEARNED = 7;

describe.for([
  ["marian", "en"],
  ["marian", "hu"],
  ["m2m-100", "en"],
  ["m2m-100", "hu"],
])("%s, Polish to %s", ([name, to]) => {
  const referenceOf = (context) =>
    JSON.parse(readFileSync(join(testModel(context, `${name}-float`), "reference.json"), "utf8")).filter(
      (one) => one.to === to,
    );

  test("text is split as the reference splits it, and comes back unharmed", async (context) => {
    const { tokenizer } = await load(context, name, "pl", to);
    for (const { source, target, sourceTokens, targetTokens } of referenceOf(context)) {
      expect(tokenizer.encodeSource(source)).toEqual(sourceTokens);
      expect(tokenizer.encodeSource(` ${source.normalize("NFD").replaceAll(" ", "\u00a0 ")}`)).toEqual(sourceTokens);
      expect([...tokenizer.encodeTarget(target), tokenizer.end]).toEqual(targetTokens);
      expect(tokenizer.decode(targetTokens)).toBe(` ${target}`);
      if (!source.includes("☂")) expect(tokenizer.decode(sourceTokens)).toBe(` ${source}`);
    }
    expect(tokenizer.unknownCharacters("Zażółć ☂ jaźń", "source")).toEqual(["☂"]);
    expect(tokenizer.encodeTarget("a </s>")).not.toContain(tokenizer.end);
  });

  test("a batch gives the reference's tokens, probabilities and states", async (context) => {
    const [model, cases] = [await load(context, `${name}-float`, "pl", to), referenceOf(context)];
    const requests = cases.map(({ source }) => ({ source, maxTokens: name === "marian" ? 100 : 99 }));
    expect((await translate(model, requests)).map(({ tokens }) => tokens)).toEqual(
      cases.map((one) => one.greedyTokens),
    );
    expect(await score(model, cases)).toEqual(
      cases.map((one) => ({ tokens: one.targetTokens, logProbs: near(one.logProbs) })),
    );
    expect((await forcedStates(model, cases)).map(({ states }) => [...states.at(-1)])).toEqual(
      cases.map((one) => near(one.lastState)),
    );
  });

  test("at 8 bits it translates what it has learned, and never turns its table into floats", async (context) => {
    const cases = referenceOf(context).slice(0, LEARNED);
    const requests = cases.map(({ source }) => ({ source, maxTokens: 100 }));
    const translations = await translate(await load(context, name, "pl", to), requests);
    expect(translations.map(({ text }) => text)).toEqual(cases.map(({ target }) => target));
    const stock = readFileSync(join(testModel(context, name), "onnx/decoder_model_merged_quantized.onnx"));
    expect(stock.includes("DequantizeLinear")).toBe(true);
    const outputLayer = Buffer.from(splitDecoder(stock).outputLayer);
    expect([outputLayer.includes("MatMulInteger"), outputLayer.includes("DequantizeLinear")]).toEqual([true, false]);
  });
});

test("Marian with a published tokenizer.json alone does not take its wrong unknown token", async (context) => {
  const at = scratch();
  cpSync(testModel(context, "marian"), at(), { recursive: true });
  rmSync(at("source.spm"));
  const vocab = Object.entries(JSON.parse(readFileSync(at("vocab.json"), "utf8"))).sort((a, b) => a[1] - b[1]);
  const model = { type: "Unigram", unk_id: 2, vocab: vocab.map(([piece]) => [piece, -5]) };
  writeFileSync(at("tokenizer.json"), JSON.stringify({ model, added_tokens: [] }));
  const { tokenizer } = await Model.load(at(), { from: "pl", to: "hu" }, 1);
  expect(tokenizer.decode(tokenizer.encodeSource("Zażółć ☂ tükörfúrógép."))).toBe(" Zażółć \uFFFD tükörfúrógép.");
});

describe("t5-small", () => {
  const t5 = (context) => load(context, "t5-small", "en", "de");
  const source = "The tenant shall pay the rent to the landlord every month.";
  const SOURCES = [source, "Yes.", "The court decided that the law is invalid.", "Payment is due."];
  const requests = SOURCES.map((one) => ({ source: one }));

  test("a sentence leaves its batch when it ends, and is translated as it is alone", async (context) => {
    const model = await t5(context);
    const advance = vi.spyOn(Batch.prototype, "advance");
    const together = await translate(model, requests);
    const rows = advance.mock.calls.flatMap(([, tokens]) => tokens).length;
    advance.mockRestore();
    // A sentence's first token needs no step.
    expect(rows).toBe(together.flatMap(({ tokens }) => tokens.slice(1)).length);
    for (const [at, request] of requests.entries())
      expect((await translate(model, [request]))[0].text).toBe(together[at].text);
  });

  test("no bit of a state or a probability depends on the batch", async (context) => {
    const model = await t5(context);
    const pairs = [...SOURCES, "rent ".repeat(33)].map((one) => ({ source: one, target: one }));
    const prefixes = ["", "Die Miete ", "Der Mieter zahlt in jedem Monat die ", "Es ", "Die Miete ist jetzt "];
    const given = pairs.map((pair, at) => ({ ...pair, prefix: prefixes[at], maxTokens: 8 }));
    const beam = { width: 3, threshold: 2 };
    const [states, translations] = [await forcedStates(model, pairs), await translate(model, given, { beam })];
    for (const [at, pair] of pairs.entries()) {
      expect((await forcedStates(model, [pair]))[0].states.join()).toBe(states[at].states.join());
      expect(await translate(model, [given[at]], { beam })).toEqual([translations[at]]);
    }
  });

  test("steering sees the states that teacher forcing gives, and its choices are followed", async (context) => {
    const model = await t5(context);
    const target = "Monatlich zahlt der Pächter den Zins.";
    const [memory] = await forcedStates(model, [{ source, target }]);
    const dot = (a, b) => a.reduce((total, value, at) => total + value * b[at], 0);
    const steer = (steps) => {
      for (const { state, scores } of steps.filter(({ request }) => request === 1)) {
        const cosines = memory.states.map((key) => dot(key, state) / Math.sqrt(dot(key, key) * dot(state, state)));
        expect(Math.max(...cosines)).toBeGreaterThan(0.99);
        scores.set(memory.tokens[cosines.indexOf(Math.max(...cosines))], 1);
      }
    };
    const [free, steered] = await translate(model, [{ source: "Yes." }, { source }], { steer });
    expect([free.text, steered.text]).toEqual(["Ja.", target]);
    expect(Math.max(...steered.logProbs)).toBeLessThanOrEqual(0);
  });

  test("a prefix is kept as typed, wherever it ends", async (context) => {
    const model = await t5(context);
    const [{ text }] = await translate(model, [{ source }]);
    const prefixes = [...[1, 4, 6, 10, 11, 25].map((length) => text.slice(0, length)), "Jeden\u00a0 Monat ", "Łódź"];
    const all = await translate(
      model,
      prefixes.map((prefix) => ({ source, prefix })),
    );
    expect(all.slice(0, 6).map((one) => one.text)).toEqual(Array(6).fill(text));
    expect(all[6].text).toMatch(/^Jeden\u00a0 Monat \p{L}/u);
    expect(all[7].text).toMatch(/^Łódź/);
    const [short] = await translate(model, [{ source, prefix: "Der Mieter ", maxTokens: 2 }]);
    expect([short.ended, text.startsWith(short.text), short.logProbs.length]).toEqual([
      false,
      true,
      short.tokens.length,
    ]);
  });

  test("required terms come out, and forbidden ones do not", async (context) => {
    const [free, required, forbidden, typed] = await translate(await t5(context), [
      { source },
      {
        source,
        required: [
          { source: "landlord", target: "Verpächter" },
          { source: "tenant", target: "Pächter" },
        ],
      },
      { source, forbidden: ["vermieter"] },
      { source, prefix: "Die Miete ", forbidden: ["Miete"], maxTokens: 3 },
    ]);
    expect(free.text).toMatch(/Der Mieter .*Vermieter/);
    expect(required.text).toMatch(/^Der Pächter .*Verpächter/);
    expect(forbidden.text).toMatch(/^Der Mieter (?!.*\bVermieter\b)/);
    expect([required, forbidden, typed].flatMap(({ unmet }) => unmet)).toEqual([]);
  });

  test("a term with no source is forced in one of its forms, whole", async (context) => {
    const required = [{ source: "", target: "Verpächter", forms: ["Verpächters"] }];
    const [{ text, unmet }] = await translate(await t5(context), [{ source, required }]);
    expect([text, unmet]).toEqual([expect.stringMatching(/ Verpächters?[ .]/), []]);
  });

  test("a beam's hypotheses have the probabilities that teacher forcing gives them", async (context) => {
    const model = await load(context, "marian-float", "pl", "en");
    const sources = ["Najemca płaci czynsz.", "Sąd co miesiąc podpisuje umowę.", "Tak."];
    const given = sources.map((one) => ({ source: model.tokenizer.encodeSource(one), forced: [], maxTokens: 30 }));
    const beams = await decode(model, given, { beam: { width: 4, threshold: 20 } });
    expect(beams.flat().length).toBeGreaterThan(6);
    for (const [at, hypotheses] of beams.entries()) {
      const forced = hypotheses.map(({ tokens }) => ({ ...given[at], forced: tokens, maxTokens: tokens.length }));
      const alone = await Promise.all(
        forced.map(async (one) => (await decode(model, [one]))[0][0].logProbs.slice(0, -1)),
      );
      expect(hypotheses.map(({ logProbs }) => logProbs)).toEqual(alone.map(near));
    }
  });

  test("a segment that is too long is refused, not cut", async (context) => {
    const model = await t5(context);
    await expect(translate(model, [{ source: "rent ".repeat(600) }])).rejects.toMatchObject({
      reason: { code: "engine.too-long" },
    });
    expect(await translate(model, [])).toEqual([]);
  });
});
