import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { addDocument } from "../../src/workbench/documents/records.ts";
import { proposeRules } from "../../src/workbench/review/rules.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { callerOf, serverOf } from "../support/server.ts";
import { teamServer } from "./support.ts";

const ROWS = [
  ["Der Mieter zahlt.", "Le locataire paie."],
  ["Zenit haftet.", "Zenit répond.", { client: "Zenit" }],
  ["Orion schweigt.", "Orion se tait.", { client: "Orion" }],
];
const PAIR = { source: "Guten Tag.", target: "Bonjour." };

const documentIn = ({ path }, text) =>
  withMemory(
    path,
    {},
    async (memory) => `/api/documents/${(await addDocument(memory, "a.txt", Buffer.from(text))).id}`,
  );
const edit = (text, edition = 0) => ({ edition, target: { text, codes: [] } });
const unitsOf = async (server) =>
  (await server.get("/api/units?allClients=true")).body.units.map(({ client, target }) => `${client}: ${target.text}`);

test("a write for no client is refused with the clients' names, unless it is meant for all", async () => {
  const server = await serverOf({ pair: "de-fr", rows: ROWS });
  const document = await documentIn(server, PAIR.source);
  for (const [path, body] of [
    ["/api/units", PAIR],
    [`${document}/segments/1/confirm`, edit(PAIR.target)],
    [`${document}/terms`, PAIR],
    ["/api/rules", { examples: [["Akte 5/81", "dossier 81-5"]] }],
  ]) {
    const refusal = { code: "client-required", details: { clients: ["Orion", "Zenit"] } };
    expect((await server.post(path, body)).body.error, path).toMatchObject(refusal);
    expect((await server.post(`${path}?allClients=true&common=true`, body)).status, path).toBe(400);
    expect((await server.post(`${path}?common=true`, body)).status, path).toBeLessThan(300);
  }
  const imported = await server.finished(await server.upload("/api/imports", { files: { "a.tsv": "Ja.\tOui.\n" } }));
  expect(imported.error.code).toBe("client-required");
});

test("a document of no client shows only there, and takes its own units to a client, but no older common one", async () => {
  const server = await serverOf({ pair: "de-fr", rows: ROWS });
  const path = await documentIn(server, "Der Mieter zahlt.\nZenit kündigt den Vertrag.");
  expect((await server.get("/api/documents?client=Zenit")).body.documents).toEqual([]);
  expect((await server.get(`${path}?client=Zenit`)).status).toBe(404);
  await server.post(`${path}/segments/1/confirm?common=true`, edit("Le locataire paie."));
  await server.post(`${path}/segments/2/confirm?common=true`, edit("Zenit résilie le contrat."));
  await server.post(`${path}/segments/2/split`, { edition: 1, at: 13 });
  expect((await server.put(`${path}/client`, { client: "Zenti" })).status).toBe(404);
  expect((await server.put(`${path}/client`, { client: "zenit" })).body).toEqual({ units: 1 });
  expect(await unitsOf(server)).toEqual(
    expect.arrayContaining(["Zenit: Zenit résilie le contrat.", "undefined: Le locataire paie."]),
  );
  expect((await server.get(path)).status).toBe(404);
  expect((await server.get(`${path}?client=Zenit`)).body.client).toBe("Zenit");
  expect((await server.get(`${path}/original?client=Zenit`)).body.toString()).toContain("kündigt");
  expect((await server.put(`${path}/client?client=Zenit`, { client: "Orion" })).status).toBe(400);
});

test("a rule serves its client alone, keeps its number when another is deleted, and a common one changes only for all", async () => {
  const server = await serverOf({ pair: "de-fr", rows: ROWS });
  const examples = (word) => [5, 20].map((n) => [`${word} K ${n}/${n + 1}`, `dossier ${n + 1}-${n}`]);
  await withMemory(server.path, { client: "Zenit" }, (memory) => proposeRules(memory, examples("Akte")));
  const rules = async (client) => (await server.get(`/api/rules?client=${client}`)).body;
  const pathOf = ({ file, number }) => `/api/rules/${encodeURIComponent(file)}/${number}`;
  const [along, against] = await rules("Zenit");
  expect([along.client, await rules("Orion")]).toEqual(["Zenit", []]);
  expect((await server.delete(`${pathOf(along)}?client=Orion`)).status).toBe(404);
  await server.delete(`${pathOf(along)}?client=Zenit`);
  expect((await server.delete(`${pathOf(along)}?client=Zenit`)).status).toBe(404);
  await server.put(`${pathOf(against)}?client=Zenit`, { status: "accepted" });
  const draft = (client) =>
    withMemory(server.path, { client, from: "fr" }, async (memory) => (await memory.suggest("dossier 15-9")).target);
  expect([await draft("Zenit"), await draft("Orion")]).toEqual(["Akte K 9/15", null]);
  await server.delete(`${pathOf(against)}?client=Zenit`);
  expect([await rules("Zenit"), await draft("Zenit")]).toEqual([[], null]);

  await withMemory(server.path, { common: true }, (memory) => proposeRules(memory, examples("Mappe")));
  const [common] = await rules("Zenit");
  expect((await server.put(`${pathOf(common)}?client=Zenit`, { status: "accepted" })).status).toBe(400);
  await server.put(`${pathOf(common)}?client=Zenit&common=true`, { status: "accepted" });
  expect((await rules("Orion"))[0].status).toBe("accepted");
});

test("a limited token knows its own clients alone, writes no common text, and loses a client that is erased", async () => {
  const server = await teamServer({ rows: ROWS });
  const tokens = (...words) => precedent(["tokens", ...words, "--memory", server.path]);
  expect(await tokens("add", "vendor", "--client", "Zenti")).toMatchObject({
    code: 2,
    out: "",
    err: expect.stringContaining('"Zenit"'),
  });
  const { out } = await tokens("add", "vendor", "--right", "manage", "--client", "zenit", "--client", "Zenit");
  expect((await tokens("list")).out).toContain('vendor: manage, for "Zenit" only');
  const vendor = callerOf(server.url, { authorization: `Bearer ${out.trim()}` });
  expect((await vendor.get("/api/session")).body).toMatchObject({
    person: { name: "vendor", clients: ["Zenit"] },
    memory: { units: 2, clients: [{ name: "Zenit" }] },
  });
  const [other, unknown] = [await vendor.get("/api/units?client=Orion"), await vendor.get("/api/units?client=Nobody")];
  expect([other.status, other.body]).toEqual([403, unknown.body]);
  for (const scope of ["", "?common=true", "?client=Zenit&common=yes", "?allClients=1"])
    expect((await vendor.post(`/api/units${scope}`, PAIR)).status, scope).toBe(403);
  expect((await vendor.post("/api/clients", { name: "Orion" })).status).toBe(403);
  expect((await vendor.post("/api/erasures", { client: "Orion" })).status).toBe(403);
  expect((await vendor.get("/api/documents")).status).toBe(403);
  const { version } = (await vendor.get("/api/units/1")).body.unit;
  expect((await vendor.patch("/api/units/1?client=Zenit", { version, remove: true })).status).toBe(400);
  expect((await vendor.post("/api/units?client=Zenit", PAIR)).body.client).toBe("Zenit");

  const erasures = [
    await vendor.post("/api/erasures", { client: "Zenit" }),
    await vendor.post("/api/erasures", { client: "Zenit" }),
  ];
  expect(JSON.stringify(await vendor.finished(erasures[1]))).not.toContain("Orion");
  await server.as("manage").post("/api/clients", { name: "Zenit" });
  expect((await vendor.get("/api/units?client=Zenit")).status).toBe(403);
  expect((await tokens("list")).out).toContain("vendor: manage, for no client");
});

test("a file that was drafted for another client does not tell a limited token that client's name", async () => {
  const server = await teamServer({ rows: ROWS });
  const run = (...words) => precedent([...words, "--memory", server.path]);
  const at = scratch({ "a.txt": "Der Mieter zahlt." });
  await run("translate", at("a.txt"), "--out", at("a.xlf"), "--client", "Orion");
  const { out } = await run("tokens", "add", "vendor", "--right", "manage", "--client", "Zenit");
  const files = { "a.xlf": readFileSync(at("a.xlf")) };
  const errorFor = async (caller) =>
    (await caller.finished(await caller.upload("/api/imports?client=Zenit", { files }))).error;
  expect((await errorFor(server.as("manage"))).message).toContain('"Orion"');
  const error = await errorFor(callerOf(server.url, { authorization: `Bearer ${out.trim()}` }));
  expect(error.message).toBe("a.xlf: it concerns a client that this token may not work for");
  expect(JSON.stringify(error)).not.toContain("Orion");
});

test("a write for a client that the memory lacks makes that client", async () => {
  const server = await serverOf({ pair: "de-fr", rows: ROWS });
  expect((await server.post("/api/units?client=Vega", PAIR)).status).toBe(201);
  expect((await server.get("/api/session")).body.memory.clients).toContainEqual({ name: "Vega", units: 1, terms: 0 });
});

test("a job is not shown to a later token of the same name", async () => {
  const server = await teamServer({ rows: ROWS });
  const { id } = (await server.as("manage").post("/api/exports?allClients=true", { what: "units", format: "tsv" }))
    .body;
  await precedent(["tokens", "revoke", "may manage", "--memory", server.path]);
  const { out } = await precedent(["tokens", "add", "may manage", "--client", "Zenit", "--memory", server.path]);
  expect((await callerOf(server.url, { authorization: `Bearer ${out.trim()}` }).get(`/api/jobs/${id}`)).status).toBe(
    404,
  );
});
