import { expect, test } from "vitest";
import { Scores } from "../../src/engine/scores.ts";
import { applyBias, biasedTerm } from "../../src/engine/term-bias.ts";

const TEXTS = [" der", " Lager", "halter", "s", " P", "fand", " und"];
const FORMS = { Lagerhalter: [1, 2], Lagerhalters: [1, 2, 3], Pfand: [4, 5] };
const tokenizer = { texts: TEXTS, encodeTarget: (form) => FORMS[form] };

/** Each token's probability after these, where the model finds all equally likely. */
function after(tokens, terms) {
  const scores = new Scores(new Float32Array(TEXTS.length).fill(-1));
  scores.shift = 1 - Math.log(TEXTS.length);
  applyBias(terms, { tokens, scores });
  return TEXTS.map((_, token) => Math.exp(scores.get(token) + scores.shift));
}

const favoured = (tokens, terms) => TEXTS.filter((_, at) => after(tokens, terms)[at] > 1.01 * after(tokens, terms)[0]);
const keeper = (uses) => biasedTerm(tokenizer, ["Lagerhalter", "Lagerhalters"], uses);
const lien = biasedTerm(tokenizer, ["Pfand"], 1);

test("a term's next token is favoured, until the term stands as often as in the source", () => {
  expect(favoured([0], [keeper(1)])).toEqual([" Lager"]);
  expect(favoured([0, 1], [keeper(1)])).toEqual(["halter"]);
  expect(favoured([0, 1, 2], [keeper(1)])).toEqual([]);
  expect(favoured([0, 1, 2, 6], [keeper(2)])).toEqual([" Lager"]);
  expect(favoured([0, 1, 2, 6], [keeper(1), lien])).toEqual([" P"]);
});

test("a term that was begun and left is favoured from its start again", () => {
  expect(favoured([1, 6], [keeper(1)])).toEqual([" Lager"]);
  expect(favoured([1, 1], [keeper(1)])).toEqual(["halter"]);
});

test("a short first token is favoured less, a shared one only once, and the scores stay a distribution", () => {
  const probabilities = after([], [keeper(1), lien]);
  expect(probabilities[4]).toBeLessThan(probabilities[1]);
  expect(probabilities.reduce((all, one) => all + one)).toBeCloseTo(1, 5);
  expect(after([], [keeper(1), keeper(1)])).toEqual(after([], [keeper(1)]));
});
