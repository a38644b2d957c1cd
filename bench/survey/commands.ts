import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { programOf } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { MAIN } from "../speed/program.ts";
import { type Inputs, requireAll, type Timer } from "./inputs.ts";

/** In this order. FROM, TO and PAIR stand for the languages, WORD for a common word, and SENTENCE for a new sentence. */
const CALLS = [
  "--help",
  "languages",
  "engine list",
  "segment sources FROM",
  "mine sources PAIR --budget 8000 --out list.xlsx",
  "align sources targets PAIR --out aligned.tmx",
  "align-words units.tsv PAIR",
  "import units.tsv PAIR",
  "export --out all.tmx",
  "export --out all.xlf",
  "export --out all.xlsx",
  "import all.tmx --memory tmx.precedent",
  "import all.xlf --memory xlf.precedent",
  "import all.xlsx PAIR --memory xlsx.precedent",
  "suggest SENTENCE",
  "suggest --jsonl < sources.txt",
  "suggest --jsonl --no-repair < sources.txt",
  "complete --jsonl < typing.jsonl",
  "search WORD",
  "analyze document.docx --out analysis.xlsx",
  "translate document.docx --out draft.docx",
  "translate document.docx --out draft.xlf",
  "review pairs.tsv PAIR",
  "review document.docx translation.docx PAIR",
  "glossary extract --out proposed.xlsx",
  "rules learn rules/act-numbers.tsv --out acts.rules --memory memory.precedent",
  "rules test acts.rules --on document.docx PAIR",
  "upkeep --out faults.xlsx",
  "evaluate score targets.txt targets.txt TO",
  "evaluate folds --sample 300",
  "evaluate coherence document.docx",
  "evaluate phrases phrases.jsonl PAIR",
  "evaluate experiment units.tsv PAIR --budget 500 --sample 100",
  "evaluate human sheet targets.txt --sources sources.txt PAIR --out sheet.tsv",
  "evaluate human read judged.tsv --key sheet.key.json",
  "tune --dry-run --sample 2000",
  "finish draft.xlf --document document.docx --out finished.docx --accept-drafts",
  "glossary import terms.tsv",
  "glossary export --out glossary.tbx",
  "units",
  "approve 1",
  "remove 2",
  "imports",
  "import pairs.tsv PAIR --client Acme",
  "clients",
  "backup --out backups/",
  "copy memory.precedent copy.precedent",
  "check",
  "tokens add reviser",
  "tokens list",
  "tokens revoke reviser",
  "erase --client Acme",
  "undo --memory tmx.precedent",
];
/** routes.ts times the server, and bench/speed the workers. Adding an engine takes as long as its download. */
const TIMED_ELSEWHERE = ["serve", "open", "worker", "engine add", "engine remove"];
/** `tune` refuses a memory that has too little to learn from. */
const FEWEST_TO_TUNE = 10_000;

const namesOf = ({ commands }: Command): string[] =>
  commands.flatMap((one) =>
    one.commands.length > 0 ? namesOf(one).map((name) => `${one.name()} ${name}`) : one.name(),
  );

function judge(folder: string): void {
  const [header, ...rows] = readFileSync(join(folder, "sheet.tsv"), "utf8")
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  const score = header!.findIndex((title) => /score/i.test(title));
  const judged = [header!, ...rows.map((row, at) => Object.assign(row, { [score]: `${1 + (at % 4)}` }))];
  writeFileSync(join(folder, "judged.tsv"), judged.map((row) => row.join("\t")).join("\n"));
}

export async function timeCommands({ folder, from, to, units, word, queries }: Inputs, time: Timer): Promise<void> {
  for (const call of CALLS) {
    if (call.startsWith("tune") && units.length < FEWEST_TO_TUNE) continue;
    const [line, source] = call.split(" < ") as [string, string?];
    const languages = { FROM: ["--from", from], TO: ["--to", to], PAIR: ["--from", from, "--to", to] };
    const given: Record<string, string[]> = { ...languages, WORD: [word], SENTENCE: [queries[0]![0]] };
    const words = line.split(" ").flatMap((one) => given[one] ?? one);
    const input = source ? readFileSync(join(folder, source)) : "";
    if (line.includes("judged.tsv")) judge(folder);
    await time(call.replace(/ (?:PAIR|FROM|TO)\b/, ""), () =>
      execFileSync(process.execPath, [MAIN, ...words], {
        cwd: folder,
        input,
        encoding: "utf8",
        stdio: ["pipe", "ignore", "pipe"],
      }),
    );
  }
  const isTimed = (name: string): boolean =>
    [...CALLS, ...TIMED_ELSEWHERE].some((call) => `${call} `.startsWith(`${name} `));
  requireAll(namesOf(await programOf(new Terminal(process))), isTimed);
}
