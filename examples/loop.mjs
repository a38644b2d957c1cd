// The whole loop through the command line, on the model-written contracts beside this file.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
rmSync("out", { recursive: true, force: true });

function precedent(title, call) {
  console.log(`\n${title}\n$ precedent ${call}`);
  execFileSync(process.execPath, ["../dist/cli/main.js", ...call.split(" ")], { stdio: "inherit" });
}

const rows = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));

precedent(
  "1. Find the sentences most worth translating.",
  "mine contracts --from pl --to en --budget 130 --no-mask --out out/list.json",
);

console.log("\n2. A translator fills in the list. Here, translations.tsv plays that part.");
const translations = new Map(rows("translations.tsv"));
const list = JSON.parse(readFileSync("out/list.json", "utf8"));
for (const item of list.items) {
  item.target = translations.get(item.source) ?? "";
  console.log(`   [${item.documents} documents] ${item.source}`);
}
writeFileSync("out/filled.json", JSON.stringify(list));

precedent("3. Bring the translations back.", "import out/filled.json --memory out/memory.precedent");
precedent("4. Draft a new contract.", "translate new-contract.txt --memory out/memory.precedent --out out/draft.txt");
console.log("\n⟦ ⟧ holds what is not translated, and ⟪ ⟫ what needs a look:\n");
console.log(readFileSync("out/draft.txt", "utf8"));
