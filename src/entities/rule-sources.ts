import { readFile } from "node:fs/promises";
import { readBytes } from "../io/files.ts";
import type { Language } from "../language/language.ts";
import { message } from "../messages/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { fileError } from "../model/problem.ts";
import { namesLanguage, parseRuleFile, type Rule, type RuleFile } from "./rule-file.ts";

async function readShipped(url: URL): Promise<RuleFile> {
  return parseRuleFile(await readFile(url, "utf8"), url.pathname.split("/").slice(-2).join("/"));
}

/** In the order in which they are tried. */
export function shippedRules({ folder }: Language): Promise<RuleFile[]> {
  const urls = [
    new URL("./first.rules", import.meta.url),
    new URL("entities.rules", folder),
    new URL("./last.rules", import.meta.url),
  ];
  return Promise.all(urls.map(readShipped));
}

/** The shipped rules' own definitions look ahead and behind, which a user's pattern may not. */
export async function definitionsForUsers(): Promise<ReadonlyMap<string, string>> {
  return (await readShipped(new URL("./users.rules", import.meta.url))).definitions;
}

/** The decoder is loaded only here, since most runs read no file of the user's. */
export async function readUserText(path: string): Promise<string> {
  const { decodeText } = await import("../io/text.ts");
  return decodeText(await readBytes(path), path);
}

export async function readRuleFile(path: string): Promise<RuleFile> {
  return parseRuleFile(await readUserText(path), path);
}

/** A file that would do nothing for the pair is most likely a mistake, so it is refused. */
export function requireApplicableRules(file: RuleFile, pair: LanguagePair, { withProposed = false } = {}): RuleFile {
  const runs = (rule: Rule, from: string, to: string): boolean =>
    namesLanguage(rule.from, from) && namesLanguage(rule.to, to);
  const serving = file.rules.filter((rule) => runs(rule, pair.from, pair.to) || runs(rule, pair.to, pair.from));
  const hasTable = file.tables.some(({ language }) => [pair.from, pair.to].some((one) => namesLanguage(language, one)));
  if (file.rules.length === 0 && hasTable) return file;
  if (serving.length === 0) {
    throw fileError(file.name, message("rule-file.other-languages", { from: pair.from, to: pair.to }));
  }
  if (serving.some(({ status }) => status === "accepted" || (withProposed && status === "proposed"))) return file;
  const isProposed = serving.some(({ status }) => status === "proposed");
  throw fileError(file.name, message(isProposed ? "rule-file.only-proposed" : "rule-file.all-rejected"));
}

export function readRuleFiles(paths: readonly string[], pair: LanguagePair): Promise<RuleFile[]> {
  return Promise.all(paths.map(async (path) => requireApplicableRules(await readRuleFile(path), pair)));
}
