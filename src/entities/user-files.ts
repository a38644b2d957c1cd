import { readBytes } from "../io/files.ts";
import { message } from "../messages/index.ts";
import { type LanguagePair, languageName } from "../model/language-tag.ts";
import { fileError } from "../model/problem.ts";
import { namesLanguage } from "./language-names.ts";
import { parseRuleFile, type Rule, type RuleFile } from "./rule-file.ts";

export async function readRuleFile(path: string): Promise<RuleFile> {
  const { decodeText } = await import("../io/text.ts");
  return parseRuleFile(decodeText(await readBytes(path), path), path);
}

/** A file that would do nothing for the pair is most likely a mistake, so it is refused. */
export function refuseIdleFile(file: RuleFile, pair: LanguagePair, { withProposed = false } = {}): RuleFile {
  const runs = (rule: Rule, from: string, to: string): boolean =>
    namesLanguage(rule.from, from) && namesLanguage(rule.to, to);
  const serving = file.rules.filter((rule) => runs(rule, pair.from, pair.to) || runs(rule, pair.to, pair.from));
  const hasTable = file.tables.some(({ language }) => [pair.from, pair.to].some((one) => namesLanguage(language, one)));
  if (file.rules.length === 0 && hasTable) return file;
  if (serving.length === 0) {
    throw fileError(
      file.name,
      message("rule-file.other-languages", { from: languageName(pair.from), to: languageName(pair.to) }),
    );
  }
  if (serving.some(({ status }) => status === "accepted" || (withProposed && status === "proposed"))) return file;
  const isProposed = serving.some(({ status }) => status === "proposed");
  throw fileError(file.name, message(isProposed ? "rule-file.only-proposed" : "rule-file.all-rejected"));
}

export function readRuleFiles(paths: readonly string[], pair: LanguagePair): Promise<RuleFile[]> {
  return Promise.all(paths.map(async (path) => refuseIdleFile(await readRuleFile(path), pair)));
}
