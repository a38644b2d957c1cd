// Random work for two clients and for none. Each text of a client has that client's marker word in it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyzeFiles,
  exportTerms,
  extractTerms,
  finishFile,
  importFiles,
  Memory,
  PrecedentError,
  translateFile,
  upkeep,
} from "../../src/index.ts";
import { serverEngine } from "../support/chat-server.ts";
import { scratch } from "../support/files.ts";

const MARKERS = { Alfa: "quibbler", Beta: "zorblax" };
const SCOPES = [{ client: "Alfa" }, { client: "Beta" }, { common: true }, {}];
const SENTENCES = [
  ["Hyresgästen betalar hyran för % i tid.", "Lejeren betaler lejen for % til tiden."],
  ["Avtalet om % upphör efter 14 dagar.", "Aftalen om % ophører efter 14 dage."],
  ["Säljaren levererar % till lagret.", "Sælgeren leverer % til lageret."],
  ["%", "%"],
];

/** A writer that names neither a client nor all may be anyone, so its text is as secret as a client's. */
const wordOf = ({ client, common }) => MARKERS[client] ?? (common ? "varen" : "wihajster");

function pairOf(scope, at) {
  const [source, target] = SENTENCES[at % SENTENCES.length];
  // Half of the sources are the same for everybody, so that only the rule keeps their targets apart.
  return [source.replace("%", at % 8 < 4 ? "varan" : `${wordOf(scope)}an`), target.replace("%", wordOf(scope))];
}

const WRITES = {
  import: ({ at, path, scope }, pick) => {
    writeFileSync(at(`${wordOf(scope)}.tsv`), [pick, pick + 1].map((one) => pairOf(scope, one).join("\t")).join("\n"));
    return importFiles([at(`${wordOf(scope)}.tsv`)], path, scope);
  },
  confirm: ({ memory, scope }, pick) => memory.confirm(...pairOf(scope, pick), { document: wordOf(scope) }),
  correct: ({ memory, scope }, pick) => memory.confirm(...pairOf(scope, pick), (pick % 6) + 1),
  edit: ({ memory, scope }, pick) => memory.catalogue.edit([{ id: (pick % 6) + 1, target: pairOf(scope, pick)[1] }]),
  remove: ({ memory }, pick) => memory.remove((pick % 6) + 1),
  "undo a change": ({ memory }, pick) => memory.catalogue.undo((pick % 4) + 1),
  "undo an import": ({ memory }, pick) => memory.undo((pick % 3) + 3),
  term: ({ memory, scope }) => memory.addTerms([{ source: "varan", target: wordOf(scope), status: "accepted" }]),
  finish: async ({ at, path, scope }, pick) => {
    const name = `${wordOf(scope)}-${pick}`;
    writeFileSync(at(`${name}.txt`), pairOf(scope, pick)[0]);
    await translateFile(at(`${name}.txt`), at(`${name}.xlf`), path, { ...scope, from: "sv" });
    const files = { document: at(`${name}.txt`), out: at(`${name}-done.txt`) };
    return finishFile(at(`${name}.xlf`), path, { ...scope, ...files, acceptDrafts: true });
  },
};

/** All that a scope can be told, as one text. */
async function everythingSeenBy({ at, path, memory, scope }) {
  const sources = SENTENCES.map(([source]) => source.replace("%", "varan"));
  const queries = [...sources, "Säljaren betalar hyran för varan, och varan upphör."];
  const name = crypto.randomUUID();
  const written = async (ending, write) => {
    await write(at(`${name}${ending}`));
    return readFileSync(at(`${name}${ending}`), "utf8");
  };
  writeFileSync(at("new.txt"), queries.join("\n\n"));
  const { catalogue } = memory;
  return JSON.stringify([
    await memory.suggestAll(queries),
    await memory.suggestAll(queries, { repair: false, measure: "words", min: 0.1 }),
    await memory.search("varan"),
    await memory.check("varan", "noget"),
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].flatMap((id) => [memory.unit(id), catalogue.history(id)])),
    await Promise.all([catalogue.browse(), catalogue.origins(), catalogue.changes(), memory.imports()]),
    await Promise.all([extractTerms(memory), upkeep(memory)]),
    await analyzeFiles([at("new.txt")], { ...scope, memory: path, from: "sv" }),
    await written(".tmx", (out) => memory.export(out)),
    await written(".csv", (out) => exportTerms(memory, out)),
    await written(".xlf", (out) => translateFile(at("new.txt"), out, path, { ...scope, from: "sv" })),
  ]);
}

const step = fc.tuple(fc.constantFrom(...SCOPES), fc.constantFrom(...Object.keys(WRITES)), fc.nat(23));

test.each(["without", "with"])(
  "%s an engine, no client's word reaches other work, or is left after erasing",
  async (how) => {
    // All that an engine is told counts as seen, whatever it answers.
    const prompts = how === "with" ? (await serverEngine("sv-da", () => "Lejeren betaler for varen.")).requests : [];
    const seenByOwner = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 24 }), async (steps) => {
        const at = scratch();
        const path = at("m.precedent");
        const opened = await Memory.open(path, { from: "sv", to: "da", create: true });
        const workOf = (scope) => ({ at, path, scope, memory: opened.scoped(scope) });
        try {
          for (const [pick, scope] of SCOPES.slice(0, 3).toReversed().entries())
            await WRITES.import(workOf(scope), pick);
          for (const [scope, write, pick] of steps) {
            const answer = await WRITES[write](workOf(scope), pick).catch((error) => {
              if (error instanceof PrecedentError) return error.message;
              throw error;
            });
            const others = Object.values(MARKERS).filter((marker) => marker !== wordOf(scope));
            expect(JSON.stringify(answer ?? "")).not.toMatch(new RegExp(others.join("|")));
          }
          for (const scope of SCOPES) {
            prompts.length = 0;
            const seen = (await everythingSeenBy(workOf(scope))) + JSON.stringify(prompts);
            expect(prompts.length > 0).toBe(how === "with");
            const found = [...Object.values(MARKERS), "wihajster"].filter((marker) => seen.includes(marker));
            expect(found.filter((marker) => marker !== MARKERS[scope.client])).toEqual([]);
            for (const marker of found) seenByOwner.add(marker);
          }
          await opened.erase("Alfa");
          const files = readdirSync(at()).filter((name) => name.startsWith("m.precedent"));
          const bytes = Buffer.concat(files.map((name) => readFileSync(at(name))));
          expect(["utf8", "utf16le"].filter((encoding) => bytes.includes(MARKERS.Alfa, 0, encoding))).toEqual([]);
        } finally {
          await opened.close();
        }
      }),
      { numRuns: 10, endOnFailure: true },
    );
    expect([...seenByOwner].sort()).toEqual(Object.values(MARKERS));
  },
);
