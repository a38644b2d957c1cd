import { expect, test } from "vitest";
import { shortName } from "../../src/model/location.ts";
import { scratch } from "../support/files.ts";
import { serverOf } from "../support/server.ts";

test("a server with no memory makes one from an upload, and names the user's files in its report", async () => {
  const server = await serverOf();
  expect((await server.get("/api/session")).body.memory).toBeNull();
  const early = await server.post("/api/suggest", { source: "Umowa" });
  expect([early.status, early.body.error.code]).toEqual([404, "no-memory"]);

  const files = { "umowy/żółć.tsv": "Der Vertrag endet.\tLe contrat prend fin.\n", "umowy/skan.png": "x" };
  const job = await server.finished(await server.upload("/api/imports?from=de&to=fr", { files }));
  expect(job).toMatchObject({ state: "done", result: { added: 1, problems: [{ file: "umowy/skan.png" }] } });
  const { body } = await server.post("/api/suggest?from=fr", { source: "Le contrat prend fin." });
  expect(body).toMatchObject({ target: "Der Vertrag endet.", kind: "exact" });
  expect((await server.get("/api/concordance?q=endet")).body.total).toBe(1);
});

test("a wrong body is refused with its place", async () => {
  const { status, body } = await (await serverOf()).post("/api/suggest", { source: "a", min: 7 });
  expect([status, body.error.code]).toEqual([400, "invalid"]);
  expect(body.error.message).toContain("body/min");
});

test("every route is in the OpenAPI document, with a summary and its right", async () => {
  const { body } = await (await serverOf()).get("/api/openapi.json");
  const operations = Object.entries(body.paths).flatMap(([path, one]) => Object.values(one).map((it) => [path, it]));
  expect(body.paths["/api/suggest"].post.requestBody.content["application/json"].schema.required).toEqual(["source"]);
  expect(operations.filter(([, { summary, description }]) => !summary || !description)).toEqual([]);
});

test("the web app is served under a policy that loads nothing from outside", async () => {
  const server = await serverOf({ web: scratch({ "index.html": "<title>Precedent</title>" })() });
  const { headers, body } = await server.get("/");
  expect(body.toString()).toContain("Precedent");
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect((await server.get("/missing")).body.error.code).toBe("not-found");
});

test("a memory is called by its file, schema or database", () => {
  const places = ["/a/b.precedent", "postgres://u:p/w@db/tm", "postgres://u@/tm?host=/run/pg&schema=legal"];
  expect(places.map(shortName)).toEqual(["b.precedent", "tm", "legal"]);
});
