import { Glossary } from "../../src/align/terms/glossary.ts";
import { checkTranslation } from "../../src/checks/index.ts";
import { Analyzer, loadLanguage } from "../../src/index.ts";

const analyzers = new Map();

function analyzer(code, generic) {
  const key = `${code} ${generic}`;
  // The checks must work from npm alone.
  const load = async () =>
    (await Analyzer.load(await loadLanguage(code, { dictionaries: false, generic }))).withCache();
  if (!analyzers.has(key)) analyzers.set(key, load());
  return analyzers.get(key);
}

/** The warnings, with the text of each place. */
export async function check(pair, source, target, { generic = false } = {}) {
  const [from, to] = pair.split("-");
  const [ours, theirs] = [await analyzer(from, generic), await analyzer(to, generic)];
  const direction = { source: ours, target: theirs, glossary: new Glossary([], ours, theirs) };
  const at = (text, span) => span && text.slice(span.start, span.end);
  return checkTranslation(source, target, direction).map(({ code, args, ...found }) => ({
    ...found,
    source: at(source, found.source),
    target: at(target, found.target),
  }));
}

/** The kinds of warning, read in one direction and then in the other. */
export async function kindsBothWays(pair, source, target) {
  const back = pair.split("-").reverse().join("-");
  const both = [await check(pair, source, target), await check(back, target, source)];
  return both.map((warnings) => warnings.map(({ kind }) => kind));
}
