import { readFileSync } from "node:fs";
import { readTags } from "../../../src/formats/exchange/inline-codes.ts";
import { withMemory } from "../../../src/index.ts";
import { scratch } from "../../support/files.ts";
import { precedent, unit } from "../../support/memory.ts";

/** A folder with a memory of `[source, target, rest]` rows, whose codes are written as tags, and a way to run commands. */
export async function office(files, rows, languages = { from: "en", to: "pl" }) {
  const path = scratch(files);
  const memory = path("m.precedent");
  const units = rows.map(([source, target, rest]) => unit(readTags(source), readTags(target), rest));
  await withMemory(memory, { ...languages, create: true }, (one) => one.add(units));
  const run = (...words) =>
    precedent([
      ...words.map((word) => (/\.\w+$/.test(word) && !word.includes("/") ? path(word) : word)),
      "--memory",
      memory,
    ]);
  return {
    path,
    run,
    json: async (...words) => {
      const { out, err } = await run(...words, "--json");
      return JSON.parse(out || JSON.stringify({ err }));
    },
    text: (name) => readFileSync(path(name), "utf8"),
    units: () =>
      withMemory(memory, {}, async (one) => {
        const all = [];
        for await (const stored of one.scoped({ allClients: true }).units()) all.push(stored);
        return all;
      }),
  };
}

export const xliff1 = (body, root = "", top = "") =>
  `<?xml version="1.0"?>\n<xliff version='1.2' xmlns="urn:oasis:names:tc:xliff:document:1.2"${root}>${top}<file original="a" source-language="en" target-language="pl"><body>\n${body}\n</body></file></xliff>\n`;

export const xliff2 = (body) =>
  `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en"><file id="f">${body}</file></xliff>`;
