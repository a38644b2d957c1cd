import { readFile } from "node:fs/promises";
import type { Language } from "../language/language.ts";
import { parseRuleFile, type RuleFile } from "./rule-file.ts";

async function read(url: URL): Promise<RuleFile> {
  return parseRuleFile(await readFile(url, "utf8"), url.pathname.split("/").slice(-2).join("/"));
}

/** In the order in which they are tried. */
export function shippedRules({ folder }: Language): Promise<RuleFile[]> {
  const urls = [
    new URL("./first.rules", import.meta.url),
    new URL("entities.rules", folder),
    new URL("./last.rules", import.meta.url),
  ];
  return Promise.all(urls.map(read));
}

/** The shipped rules' own definitions look ahead and behind, which a user's pattern may not. */
export async function definitionsForUsers(): Promise<ReadonlyMap<string, string>> {
  return (await read(new URL("./users.rules", import.meta.url))).definitions;
}
