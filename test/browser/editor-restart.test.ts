import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { eventually, pageAt, screenshot, webApp } from "../support/browser.ts";
import { documentIn, LEASE_UNITS, unitsOf } from "../support/editing.ts";
import { editorOn } from "../support/editor-page.ts";
import { scratch } from "../support/files.ts";
import { unit } from "../support/memory.ts";
import { callerOf } from "../support/server.ts";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));

async function serve(memory, web, port, temporary) {
  const call = ["--import", "tsx", MAIN, "serve", "--no-open", "--memory", memory, "--web", web, "--port", port];
  const server = spawn(process.execPath, call, {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, TMPDIR: temporary },
  });
  const ended = once(server, "exit");
  const kill = () => server.kill("SIGKILL") && ended;
  onTestFinished(kill);
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [url] = /http:\/\/[\w.]+:\d+(?=\D)/.exec(printed) ?? [];
    if (url) return { url, kill };
  }
  throw new Error(`the server did not start: ${printed}`);
}

test("a server that is killed during typing loses nothing, confirmed or unsent", {
  timeout: 240_000,
}, async (context) => {
  const web = webApp(context);
  const file = scratch();
  const path = file("m.precedent");
  const { head } = await withMemory(path, { from: "pl", to: "en", create: true }, async (memory) => {
    await memory.add(LEASE_UNITS.map((row) => unit(...row)));
    return documentIn(
      memory,
      "umowa.txt",
      "Kaucja wynosi 2000 zł.\n\nKlucze wyda zarządca.\n\nStrony podpiszą protokół.",
    );
  });
  const first = await serve(path, web, "0", file());
  const address = `${first.url}/#/translate/${head.id}`;
  const page = await pageAt(address, { allow: /ERR_/ });
  const before = await editorOn(page);
  await before.press("Control+a");
  await before.type("The deposit is PLN 2000.");
  await before.press("Control+Enter");
  await before.saved();
  await before.press("Control+a");
  await before.type("The manager shall");
  await Promise.all([first.kill(), before.type(" hand over the keys.")]);
  await before.press("Control+Enter", "Control+a");
  await before.type("The parties shall si");
  await page.getByText("Kept in this browser", { exact: true }).waitFor();
  await screenshot(page, "editor-offline");

  // The page is gone before the server is back, so only the browser's storage has the text.
  await page.goto("about:blank");
  await serve(path, web, new URL(first.url).port, file());
  const stored = async () => (await callerOf(first.url).get(`/api/documents/${head.id}/segments`)).body.segments;
  expect((await stored()).map(({ state }) => state === "confirmed")).toEqual([true, false, false]);
  await page.goto(address);
  const after = await editorOn(page);
  expect([await after.target(3), await after.focused()]).toEqual(["The parties shall si", "Translation of segment 3"]);
  await after.saved();
  expect((await stored()).map(({ state, target }) => `${state}: ${target.text}`)).toEqual([
    "confirmed: The deposit is PLN 2000.",
    "confirmed: The manager shall hand over the keys.",
    "edited: The parties shall si",
  ]);
  expect(await withMemory(path, {}, unitsOf)).toHaveLength(LEASE_UNITS.length + 2);
  await eventually(() =>
    page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes("unsent"))),
  ).toEqual([]);
});
