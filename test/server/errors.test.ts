import { expect, test } from "vitest";
import { ENGLISH } from "../../src/messages/en/index.ts";
import { message, withArguments } from "../../src/messages/index.ts";
import { PLACEHOLDER } from "../../src/messages/template.ts";
import { ClientRequiredError } from "../../src/model/client.ts";
import { fileError, UsageError } from "../../src/model/problem.ts";
import { CLIENT_ARGUMENTS, failureOf } from "../../src/server/errors.ts";
import { serverOf } from "../support/server.ts";

const LEAD = { name: "lead", right: "manage" };
const VENDOR = { name: "vendor", right: "manage", clients: ["Zenitex"] };
/** Its client is one that the person's own file names. */
const QUOTES_THE_FILE = ["import.other-client"];

/** The arguments that a template shows as a client's name, or as the list of clients. */
const clientArgumentsIn = (template) =>
  [...template.matchAll(/client "\{(\w+)\}"|clients \(\{(\w+)\}\)/g)].map(([, one, all]) => one ?? all);

test("every message names clients in the arguments that the server knows", () => {
  const names = Object.entries(ENGLISH).flatMap(([code, template]) =>
    QUOTES_THE_FILE.includes(code) ? [] : clientArgumentsIn(template),
  );
  expect(new Set(names)).toEqual(new Set(CLIENT_ARGUMENTS));
});

test("a limited token is told no other client's name, by any message", () => {
  const errors = Object.entries(ENGLISH).flatMap(([code, template]) => {
    const names = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
    return names
      .filter((name) => CLIENT_ARGUMENTS.includes(name))
      .map((other) =>
        withArguments(code, Object.fromEntries(names.map((name) => [name, name === other ? "Orionex" : "Zenitex"]))),
      )
      .flatMap((reason) => [new UsageError(reason), fileError("a.xlf", reason)]);
  });
  for (const error of [...errors, new ClientRequiredError(["Zenitex", "Orionex"])]) {
    expect(failureOf(error, LEAD).message).toContain("Orionex");
    expect(JSON.stringify(failureOf(error, VENDOR))).not.toContain("Orionex");
  }
  const own = message("server.client-exists", { client: "zenitex" });
  expect(failureOf(new UsageError(own), VENDOR).reason).toEqual(own);
});

test("an error, a failed job and a problem in a result carry their messages as data", async () => {
  const server = await serverOf({ pair: "de-fr" });
  const reason = message("server.no-such-unit", { id: 7 });
  expect((await server.get("/api/units/7")).body.error).toEqual({ code: "not-found", message: reason.message, reason });
  expect((await server.post("/api/suggest", {})).body.error.reason.code).toBe("server.bad-request");
  const imported = await server.finished(
    await server.upload("/api/imports", { files: { "a.tsv": "Das Haus.\tLa maison.\nDer Hof.\t\n" } }),
  );
  expect(imported.result.problems).toMatchObject([
    { file: "a.tsv", code: "problem.skipped", at: { args: { number: 2 } } },
  ]);
  const failed = await server.finished(await server.post("/api/rules", { examples: [["Haus", "maison"]] }));
  expect(failed.error).toMatchObject({ code: "failed", reason: message("workbench.no-rule-learned") });
});
