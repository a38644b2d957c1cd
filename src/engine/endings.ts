// Gives required terms their endings. A model copies a term that was written into its source just as it stands there,
// in the dictionary form. So each form is put into the translation, and scored against the source as it was given,
// which has the number and the role.
import { inCaseOf } from "../model/letter-case.ts";
import { commonPrefixLength, groupBy, highest } from "../util/lists.ts";
import { fits } from "./datastore.ts";
import { type CallOptions, free, type Model } from "./model.ts";
import { type Translation, type TranslationRequest, termPattern } from "./translate.ts";

/** What follows a term agrees with it, and is scored with it: a mark, and up to two words. */
const CONTEXT = /^\S*(?:\s+\S+){0,2}/;
/** Of more forms than this, only those are tried that differ from the best so far in one word. */
const MOST_TRIED = 40;

/** The likeliest of some words between the same start and end of a translation. */
async function likeliest(
  model: Model,
  source: string,
  [before, after]: readonly [string, string],
  forms: readonly string[],
  options: CallOptions,
): Promise<string> {
  const pairs = forms.map((form) => ({ source, target: before + form + CONTEXT.exec(after)![0] }));
  if (!pairs.every((pair) => fits(model, pair))) return forms[0]!;
  const { tokenizer } = model;
  const targets = pairs.map(({ target }) => tokenizer.encodeTarget(target));
  const shared = Math.min(...targets.map((tokens) => commonPrefixLength(tokens, targets[0]!)));
  // The forms are read as a tree, so what some of them have in common is read once.
  const batch = await model.encode([tokenizer.encodeSource(source)], options);
  const [start] = await batch.start([[...tokenizer.targetStart, ...targets[0]!.slice(0, shared)]]);
  const scores = forms.map(() => 0);
  let branches = [{ row: start!, members: [...forms.keys()].filter((at) => targets[at]!.length > shared) }];
  for (let place = shared; ; place++) {
    const logProbs = await model.logProbs(branches.map(({ row }) => row.states.at(-1)!));
    const next = branches.flatMap(({ row, members }, branch) => {
      for (const at of members) scores[at]! += logProbs[branch]![targets[at]![place]!]!;
      const longer = members.filter((at) => targets[at]!.length > place + 1);
      return [...groupBy(longer, (at) => targets[at]![place]!)].map(([token, members]) => ({ row, token, members }));
    });
    free(logProbs[0]!);
    if (next.length === 0) break;
    const rows = await batch.advance(
      next.map(({ row }) => row),
      next.map(({ token }) => token),
    );
    branches = next.map(({ members }, at) => ({ row: rows[at]!, members }));
  }
  batch.close();
  return forms[highest(scores, 1)[0] ?? 0]!;
}

/** The pieces with a place of their text replaced. The new words go to the piece where it starts. */
function spliced(pieces: readonly string[], start: number, end: number, words: string): string[] {
  let read = 0;
  return pieces.map((piece) => {
    const [from, to] = [start - read, end - read];
    read += piece.length;
    const middle = from >= 0 && from < piece.length ? words : "";
    return piece.slice(0, Math.max(0, from)) + middle + piece.slice(Math.max(0, to));
  });
}

/** Only the terms that were written into the source are looked at. The tokens stay, and their pieces change. */
export async function withEndings(
  model: Model,
  { source, prefix = "" }: TranslationRequest,
  translation: Translation,
  options: CallOptions,
): Promise<Translation> {
  let { text, pieces } = translation;
  for (const { target, forms = [] } of translation.copied.filter((term) => term.forms?.length)) {
    const uses = [...text.matchAll(termPattern(target))].filter(({ index }) => index >= prefix.length);
    for (const { 0: copied, index } of uses.reverse()) {
      const around = [text.slice(0, index), text.slice(index + copied.length)] as const;
      const all = forms.map((form) => inCaseOf(copied, form));
      let best = copied;
      for (let round = 0; round < (all.length > MOST_TRIED ? target.split(" ").length : 1); round++) {
        const words = best.split(" ");
        const isNear = (form: string): boolean => form.split(" ").filter((word, at) => word !== words[at]).length <= 1;
        const tried = all.length > MOST_TRIED ? all.filter(isNear) : all;
        best = await likeliest(model, source, around, [...new Set([best, ...tried])], options);
      }
      // After the prefix, the text and the pieces agree.
      const start = pieces.join("").length - (text.length - index);
      [text, pieces] = [around[0] + best + around[1], spliced(pieces, start, start + copied.length, best)];
    }
  }
  return { ...translation, text, pieces };
}
