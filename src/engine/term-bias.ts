// Makes a sentence's required terms likelier while it still lacks them (contextual biasing, as in speech recognition).
// The model places a term that it knows by itself then, with the words around it in agreement, and in one pass.
import type { Step } from "./decode.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** In nats. Chosen by reading output: at 4, a term sometimes displaced another word. */
const BIAS = 3;
/** Fewer letters begin many other words, so they get a part of the bias. */
const TELLING_LETTERS = 4;

/** A trie of the tokens of a term's forms. */
interface Node {
  readonly next: Map<number, Node>;
  readonly bias: number;
  isWhole?: boolean;
}

export interface BiasedTerm {
  readonly root: Node;
  /** How often the source has it. */
  readonly uses: number;
}

export function biasedTerm(tokenizer: Tokenizer, forms: readonly string[], uses: number): BiasedTerm {
  const root: Node = { next: new Map(), bias: 0 };
  for (const form of forms) {
    let [node, letters] = [root, 0];
    for (const token of tokenizer.encodeTarget(form)) {
      letters += tokenizer.texts[token]!.trim().length;
      if (!node.next.has(token))
        node.next.set(token, { next: new Map(), bias: BIAS * Math.min(1, letters / TELLING_LETTERS) });
      node = node.next.get(token)!;
    }
    node.isWhole = true;
  }
  return { root, uses };
}

/** The scores stay those of a distribution, so a hypothesis gains nothing by a term's length. */
export function applyBias(terms: readonly BiasedTerm[], { tokens, scores }: Step): void {
  const biases = new Map<number, number>();
  for (const { root, uses } of terms) {
    let [node, written] = [root, 0];
    for (const token of tokens) {
      node = node.next.get(token) ?? root.next.get(token) ?? root;
      if (node.isWhole) [node, written] = [root, written + 1];
    }
    if (written >= uses) continue;
    for (const [token, { bias }] of node.next) biases.set(token, Math.max(bias, biases.get(token) ?? 0));
  }
  let total = 1;
  for (const [token, bias] of biases) {
    total += Math.exp(scores.get(token) + scores.shift) * Math.expm1(bias);
    scores.set(token, scores.get(token) + bias);
  }
  scores.shift -= Math.log(total);
}
