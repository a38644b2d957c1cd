import { expect, test } from "vitest";
import { teamServer } from "../server/support.ts";
import { downloaded, eventually, expectAccessible, pageAt, screenshot, webApp } from "../support/browser.ts";
import { serverOf } from "../support/server.ts";

const SCRIPT = "<script>document.title = 'run'</script>";
const ROWS = [
  ["Der Mieter zahlt 30 Euro.", "Le locataire paie 30 euros.", { origin: "miete.tmx" }],
  ["Der Mieter haftet.", "Le locataire répond."],
  ["Der Vermieter schweigt.", "Le bailleur se tait.", { status: "review", doubts: ["the lengths differ"] }],
  [`Ein ${SCRIPT}`, `Un ${SCRIPT}`],
];

async function memoryPage(context, options) {
  const server = await serverOf({ pair: "de-fr", rows: ROWS, web: webApp(context) });
  const page = await pageAt(`${server.url}/#/memory`, options);
  const rows = page.getByRole("tabpanel").getByRole("listitem");
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const targets = async () => (await server.get("/api/units")).body.units.map(({ target }) => target.text);
  return {
    server,
    page,
    rows,
    press,
    targets,
    dialog: page.getByRole("dialog"),
    tab: (name) => page.getByRole("tab", { name }).click(),
  };
}

test("a person searches, edits into a conflict, replaces in bulk and undoes it", async (context) => {
  const { server, page, rows, press, targets, dialog, tab } = await memoryPage(context, { allow: /409/ });
  await eventually(() => rows.first().textContent()).toContain(`Ein ${SCRIPT}`);
  await press("Filters");
  await page.getByLabel("Search").fill("mieter");
  await page.getByLabel("Origin").selectOption("miete.tmx");
  await eventually(() => page.locator("li mark").allTextContents()).toEqual(["Mieter"]);
  await expectAccessible(page);

  await press("Edit");
  await dialog.getByLabel("French").fill("Le locataire verse 300 euros.");
  await dialog.getByRole("listitem").filter({ hasText: "300" }).first().waitFor();
  await dialog.getByLabel("French").fill("Le locataire verse 30 euros.");
  const { version } = (await server.get("/api/units/1")).body.unit;
  await server.patch("/api/units/1", { version, target: "Le locataire règle 30 euros." });
  await page.keyboard.press("Control+Enter");
  await eventually(() => dialog.locator(".card ins").allTextContents()).toEqual(["règle", "verse"]);
  expect(await targets()).toContain("Le locataire règle 30 euros.");
  await expectAccessible(page);
  await screenshot(page, "memory-conflict");
  await press("Save mine instead");
  await eventually(targets).toContain("Le locataire verse 30 euros.");

  await page.getByLabel("Origin").selectOption("");
  await press("Replace…");
  await dialog.getByLabel("Find").fill("locataire");
  await dialog.getByLabel("Replace with").fill("preneur");
  await press("Preview");
  await eventually(() => dialog.locator("ins").count()).toBe(2);
  await expectAccessible(page);
  await press("Replace in 2 units");
  await eventually(targets).toContain("Le preneur répond.");
  await tab("History");
  await press("Undo", rows.filter({ hasText: "2 units" }));
  await eventually(targets).toContain("Le locataire répond.");

  await tab("Units");
  await rows.first().getByRole("button", { name: "Delete" }).press("Enter");
  await eventually(() => page.locator("li:focus-within").allTextContents()).toEqual([
    expect.stringContaining("schweigt"),
  ]);

  await tab("To review");
  await press("Approve");
  await page.getByText("Nothing waits for review").waitFor();
});

test("on a narrow page in Polish, a person adds a term, imports, undoes the import and exports", async (context) => {
  const { page, rows, press, targets, dialog, tab } = await memoryPage(context, {
    locale: "pl-PL",
    viewport: { width: 390, height: 800 },
  });
  await tab("Terminy");
  await press("Dodaj termin");
  await dialog.getByLabel("niemiecki").fill("Mieter");
  await dialog.getByLabel("francuski").fill("locataire");
  await page.keyboard.press("Enter");
  await eventually(() => rows.allTextContents()).toEqual([expect.stringContaining("Przyjęty")]);
  await expectAccessible(page);

  await tab("Import i eksport");
  const file = { name: "nowe.tsv", mimeType: "text/plain", buffer: Buffer.from("Guten Tag.\tBonjour.\n") };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByText("Dodane: 1").waitFor();
  await expectAccessible(page);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  await press("Cofnij", rows.filter({ hasText: "nowe.tsv" }));
  await press("Cofnij import");
  await eventually(targets).not.toContain("Bonjour.");
  const { name, bytes } = await downloaded(page, () => press("Pobierz"));
  expect([name, bytes.includes("Der Mieter haftet.")]).toEqual(["m de-fr.tmx", true]);
});

test("a reader signs in, stays signed in after a reload, and is offered no change", async (context) => {
  const server = await teamServer({ rows: ROWS, web: webApp(context) });
  const page = await pageAt(`${server.url}/#/memory`, { allow: /401/ });
  await page.getByLabel(/token/i).fill(server.tokens.read);
  await page.keyboard.press("Enter");
  await page.getByText("Der Mieter haftet.").waitFor();
  await page.reload();
  await page.getByText("Der Mieter haftet.").waitFor();
  expect(await page.getByRole("button", { name: /Edit|Delete|Approve|Replace/ }).count()).toBe(0);
  expect(await page.evaluate("document.cookie + JSON.stringify(localStorage)")).not.toContain("pt_");
});
