import { writeFileSync } from "node:fs";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

/** A folder with a Polish-English memory, and the command line pointed at it. */
export function commandLine(name = "m.precedent") {
  const at = scratch();
  const path = at(name);
  const run = (words, input) => precedent([...words, "--memory", path], input);
  const json = async (words, input) => JSON.parse((await run([...words, "--json"], input)).out);
  const importFile = (file, content, ...words) => {
    writeFileSync(at(file), content);
    return json(["import", at(file), "--from", "pl", "--to", "en", ...words]);
  };
  return {
    at,
    path,
    run,
    json,
    importFile,
    importRows: (rows, ...words) => importFile("rows.tsv", rows.map((row) => row.join("\t")).join("\n"), ...words),
    importWorklist: (rows) => {
      const items = rows.map(([source, target]) => ({ source, target }));
      return importFile("list.json", JSON.stringify({ from: "pl", to: "en", items }));
    },
    served: async (text, ...words) => (await json(["suggest", text, "--no-repair", "--min", "1", ...words])).target,
    targets: async (...words) => (await json(["units", ...words])).map(({ target }) => target),
  };
}
