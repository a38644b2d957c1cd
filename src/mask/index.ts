import type { Analyzer } from "../entities/analyzer.ts";
import type { Progress } from "../model/progress.ts";
import { plainWords } from "../model/words.ts";
import type { WorklistItem } from "../model/worklist.ts";
import type { Collection } from "./collection.ts";
import { withoutDoubtfulWords } from "./context.ts";
import { secretFinder } from "./finder.ts";
import { Lexicon } from "./lexicon.ts";
import { type MaskedItem, type MaskedText, mergeEqual } from "./merge.ts";
import type { Secret } from "./secret.ts";
import { StandIns } from "./stand-ins.ts";

export type OnMasked = (masked: string, original: string) => void;

/** Puts stand-ins in the place of private details. Items that the budget then has no room for are left out. */
export function maskItems(
  items: readonly WorklistItem[],
  corpus: Collection,
  analyzer: Analyzer,
  budget: number,
  progress?: Progress,
  onMasked?: OnMasked,
): WorklistItem[] {
  progress?.("Masking", 0, items.length);
  const lexicon = new Lexicon(analyzer.language);
  const secretsOf = secretFinder(new Set(items.flatMap(textsOf)), corpus, analyzer, lexicon);
  const publicPartOf = (text: string): string =>
    secretsOf(text).reduceRight((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, text);
  const listed = new Set(items.flatMap(({ source }) => plainWords(publicPartOf(source))));
  const masked = items.map((item, at): MaskedItem => {
    progress?.("Masking", at + 1, items.length);
    const standIns = new StandIns(lexicon, textsOf(item));
    const bySkeleton = new Map<string, MaskedText>();
    // A text that will be merged with an earlier one must not use up stand-ins.
    const mask = (text: string): MaskedText => {
      const secrets = secretsOf(text);
      const { skeleton } = replaceSecrets(text, secrets, new StandIns(lexicon, []));
      if (!bySkeleton.has(skeleton)) bySkeleton.set(skeleton, replaceSecrets(text, secrets, standIns));
      return bySkeleton.get(skeleton)!;
    };
    const source = mask(item.source);
    const context = item.context && withoutDoubtfulWords(mask(item.context), listed, lexicon, analyzer);
    const variants = item.variants.map((variant) => ({ ...variant, ...mask(variant.text) }));
    const originals = textsOf(item);
    for (const [at, text] of textsOf({ source: source.text, context, variants }).entries()) {
      if (text !== originals[at]) onMasked?.(text, originals[at]!);
    }
    return { ...item, source, ...(context !== undefined && { context }), variants };
  });

  const kept: WorklistItem[] = [];
  let left = budget;
  for (const item of mergeEqual(masked).map(finished)) {
    if (item.words > left) continue;
    kept.push(item);
    left -= item.words;
  }
  return kept;
}

function textsOf({ source, context, variants }: Pick<WorklistItem, "source" | "context" | "variants">): string[] {
  return [source, ...(context === undefined ? [] : [context]), ...variants.map(({ text }) => text)];
}

function replaceSecrets(original: string, secrets: readonly Secret[], dealer: StandIns): MaskedText {
  const standIns = secrets.map((secret) => dealer.for(secret, original));
  const leads = secrets.map(({ start }, at) => original.slice(secrets[at - 1]?.end ?? 0, start));
  const filledWith = (fillers: readonly string[]): string =>
    fillers.map((filler, at) => dealer.leadingTo(filler, leads[at]!) + filler).join("") +
    original.slice(secrets.at(-1)?.end ?? 0);
  const slots = secrets.map(({ kind }, at) => `slot\0${kind} ${standIns.indexOf(standIns[at]!)}\0`);
  return { text: filledWith(standIns), skeleton: filledWith(slots), standIns };
}

function finished(item: MaskedItem): WorklistItem {
  const { source, variants } = item;
  return {
    ...item,
    source: source.text,
    words: plainWords(source.text).length,
    variants: variants.map(({ text, documents, occurrences }) => ({ text, documents, occurrences })),
    standIns: [...new Set([source, ...variants].flatMap(({ standIns }) => standIns))],
  };
}
