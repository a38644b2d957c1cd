import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { eventually, expectAccessible, pageAt, screenshot, webApp } from "../support/browser.ts";
import { serverEngine } from "../support/chat-server.ts";
import { LEASE_UNITS } from "../support/editing.ts";
import { editorOn, uploaded } from "../support/editor-page.ts";
import { gate, reversed, SENTENCES } from "../support/fake-engine.ts";
import { DECODER, mockHub } from "../support/hub.ts";
import { freshHome } from "../support/models.ts";
import { serverOf } from "../support/server.ts";

beforeEach(() => {
  freshHome();
});

async function opened(context, sentences, { rows = LEASE_UNITS, prepare, ...options } = {}) {
  const server = await serverOf({ pair: "pl-en", rows, web: webApp(context), log: () => undefined });
  const id = await uploaded(server, "umowa.txt", sentences.join("\n\n"));
  await prepare?.(server, `/api/documents/${id}`);
  const page = await pageAt(`${server.url}/#/translate/${id}`, options);
  const button = (name) => page.getByRole("button", { name });
  return { server, page, button, ...(await editorOn(page)) };
}

function partialDownloads() {
  const home = process.env.PRECEDENT_HOME;
  const names = readdirSync(home, { recursive: true }).filter((name) => name.endsWith(`${DECODER}.part`));
  return names.map((name) => statSync(join(home, name)).size);
}

test("one button adds the engine, through a refusal and a cancelled download, and another removes it", async (context) => {
  const hub = await mockHub(context);
  const { page, button, row, focused } = await opened(context, SENTENCES.slice(0, 1));
  const dialog = page.getByRole("dialog");
  await button("Add an engine").click();
  await eventually(() => dialog.textContent()).toMatch(/Xenova\/opus-mt-pl-en.*1 MB.*apache-2\.0/);
  expect(hub.downloads).toEqual([]);
  await expectAccessible(page);

  hub.serve = (response, bytes) => response.end(Buffer.alloc(bytes.length));
  await button("Download and add").click();
  await dialog.getByRole("alert").getByText("arrived damaged").waitFor();
  await screenshot(page, "engine-refused");

  hub.downloads.length = 0;
  hub.serve = (response, bytes) => void response.write(bytes.subarray(0, 1000));
  await button("Download and add").click();
  await dialog.getByText("Downloading the model").waitFor();
  await eventually(partialDownloads).toEqual([1000]);
  await button("Cancel").click();
  hub.serve = undefined;
  await button("Resume the download").click();
  await row(1).getByText("MT", { exact: true }).waitFor();
  expect(hub.downloads).toContainEqual([DECODER, 1000]);
  await eventually(focused).toBe("Translation of segment 1");

  await button("Engine: Xenova/opus-mt-pl-en").click();
  await button("Remove the engine").click();
  await button("Add an engine").waitFor();
});

test("drafts arrive around the text that is being typed, and a confirmation does not wait for them", async (context) => {
  const { open, passed } = gate();
  await serverEngine("pl-en", (source) => passed.then(() => reversed(source)));
  const { page, row, type, press, saved, target, state } = await opened(context, SENTENCES);
  await page.getByText("The engine is drafting: 8 left").waitFor();
  await type("The manager hands over the keys.");
  await press("Control+Enter");
  await saved();
  await type("The parties");
  open();
  await type(" shall sign");
  await eventually(() => target(8)).toBe(reversed(SENTENCES[7]));
  await type(" a report.");
  await saved();
  expect([await state(1), await target(1), await target(2)]).toEqual([
    "confirmed",
    "The manager hands over the keys.",
    "The parties shall sign a report.",
  ]);
  expect(await row(3).locator(".editor-status").textContent()).toBe("Draft: Machine translation MT");
  await expectAccessible(page);
});

test("when the engine dies the page says so, the work goes on, and it can be tried again", async (context) => {
  let isDown = true;
  await serverEngine("pl-en", (source, _, response) => (isDown ? void response.destroy() : reversed(source)));
  const { page, button, row, type, press, target, state } = await opened(
    context,
    [SENTENCES[0], SENTENCES[1], SENTENCES[0]],
    { locale: "pl" },
  );
  await page.getByText("propozycje powstają dalej bez silnika").waitFor();
  await button("Silnik: test (nie działa)").waitFor();
  await type("The manager hands over the keys.");
  await press("Control+Enter");
  await eventually(() => target(3)).toBe("The manager hands over the keys.");
  await row(2).locator(".target").click();
  isDown = false;
  await button("Spróbuj ponownie").click();
  await eventually(() => target(2)).toBe(reversed(SENTENCES[1]));
  expect([await state(1), await button("Spróbuj ponownie").count()]).toEqual(["confirmed", 0]);
});

test("the panel names the units that a machine draft follows, and its marks follow the typing", async (context) => {
  const text = { text: "The Tenant may not rebuild the garage.", codes: [] };
  const marks = { borrowed: [{ start: 4, end: 18, unit: 2 }], doubtful: [{ start: 19, end: 26 }] };
  const draft = { target: text, kind: "machine", score: 0, warnings: [], repairs: [], ...marks };
  const { page, press, type, selected } = await opened(context, ["Najemcy nie wolno przebudować garażu."], {
    prepare: (server, path) => server.put(`${path}/segments/1`, { edition: 0, target: text, draft }),
  });
  const units = page.getByRole("region", { name: "Wording that follows your units" });
  await units.getByText(LEASE_UNITS[1][0]).waitFor();
  expect(await units.locator("mark").textContent()).toBe("Tenant may not");
  await expectAccessible(page);
  await press("Home");
  await type("So ");
  await page.getByRole("region", { name: "The engine was unsure of" }).getByRole("button").click();
  expect(await selected()).toBe("rebuild");
});

test("with no engine a scrap stays out of the target, and its pieces go in by their keys", async (context) => {
  const terms = [
    { source: "kaucja", target: "deposit", status: "accepted" },
    { source: "czynsz", target: "rent", status: "accepted" },
  ];
  const { page, target, press, type } = await opened(context, ["Kaucja leży głęboko pod ziemią, czynsz rośnie."], {
    prepare: (server) => server.put("/api/terms", { terms }),
  });
  await page.getByRole("region", { name: "Pieces that the memory knows" }).waitFor();
  expect(await target(1)).toBe("");
  await press("Control+1");
  await type(" lies deep, and the");
  await press("Control+2");
  expect(await target(1)).toBe("Deposit lies deep, and the rent");
  await expectAccessible(page);
});
