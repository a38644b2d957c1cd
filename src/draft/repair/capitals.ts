/** What stands before a sentence's first letter, and that letter; undefined where a gap or a figure comes first. */
function firstLetter(text: string): { before: string; letter: string } | undefined {
  const [, before, letter] = /^((?:["„“'\s(–—•-]|\d[\d.]*[.)]|[A-Za-z]{1,3}\))*)(\p{L})/u.exec(text) ?? [];
  return before === undefined || letter === undefined ? undefined : { before, letter };
}

const isCapital = (letter: string | undefined): boolean => letter !== undefined && /\p{Lu}/u.test(letter);

/**
 * Gives a draft the opening capital or small letter of its source, unless its example's two sides differ in just that.
 * The length stays, so no offset moves.
 */
export function withCapitalOf(source: string, draft: string, example?: { source: string; target: string }): string {
  const [wanted, found] = [firstLetter(source)?.letter, firstLetter(draft)];
  const [was, wasInTarget] = [example?.source, example?.target].map((text) => firstLetter(text ?? "")?.letter);
  if (!wanted || !found) return draft;
  const followsSource = !was || !wasInTarget || isCapital(was) === isCapital(wasInTarget);
  const rest = draft.slice(found.before.length + found.letter.length);
  const raises = followsSource ? isCapital(wanted) : isCapital(wasInTarget);
  const lowers =
    followsSource &&
    isCapital(was) &&
    !isCapital(wanted) &&
    /^(?:\p{Ll}|\s)/u.test(rest) &&
    !/^\p{L}+\s+[\d(]/u.test(rest);
  const letter = raises ? found.letter.toUpperCase() : lowers ? found.letter.toLowerCase() : found.letter;
  return letter.length === found.letter.length ? found.before + letter + rest : draft;
}
