import { expect, test } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { addDocument } from "../../src/workbench/documents/records.ts";
import { mineIntoMemory } from "../../src/workbench/lists/create.ts";
import { proposeRules } from "../../src/workbench/review/rules.ts";
import { teamServer } from "../server/support.ts";
import { eventually, expectAccessible, pageAt, screenshot, webApp } from "../support/browser.ts";
import { editorOn } from "../support/editor-page.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { serverOf } from "../support/server.ts";

const ROWS = [
  ["Der Mieter zahlt die Miete.", "Le locataire paie le loyer."],
  ["Der Käufer haftet für den Schaden.", "L'acheteur répond du dommage."],
  ["Der Mieter schweigt.", "Le locataire se tait."],
  ["Zenit haftet für den Schaden.", "Zenit répond du dommage.", { client: "Zenit" }],
  ["Orion haftet für den Schaden.", "Orion répond du dommage.", { client: "Orion" }],
];
const LEASE = "Der Mieter haftet für den Schaden.\nDer Vertrag endet im Mai.";

const documentIn = ({ path }, client, name) =>
  withMemory(path, { client }, async (memory) => (await addDocument(memory, name, Buffer.from(LEASE))).id);

async function clientsPage(context, address, options) {
  const server = await serverOf({ pair: "de-fr", rows: ROWS, web: webApp(context) });
  const page = await pageAt(`${server.url}/#${await address(server)}`, options);
  const dialog = page.getByRole("dialog");
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const bar = page.getByRole("button", { name: "DE → FR" });
  return {
    server,
    page,
    dialog,
    press,
    bar,
    rows: page.getByRole("tabpanel").getByRole("listitem"),
    async turnTo(label) {
      await bar.click();
      await dialog.getByRole("combobox").last().selectOption({ label });
      await dialog.locator("button[type=submit]").click();
      await eventually(() => bar.textContent()).toContain(label);
    },
    units: async () =>
      (await server.get("/api/units?allClients=true")).body.units.map(
        ({ client = "common", target }) => `${client}: ${target.text}`,
      ),
  };
}

test("a document of no client offers common text alone, asks whose it is, and goes to a client with its units", async (context) => {
  const { page, dialog, press, bar, units } = await clientsPage(
    context,
    async (server) => `/translate/${await documentIn(server, undefined, "miete.txt")}`,
  );
  const editor = await editorOn(page);
  await page.locator(".match-card").first().waitFor();
  expect(await page.locator("main").textContent()).not.toMatch(/Zenit|Orion/);
  await editor.press("Control+a");
  await editor.type("Le locataire répond du dommage.");
  await editor.press("Control+Enter");
  await dialog.getByText("Whose is miete.txt?").waitFor();
  await expectAccessible(page);
  await screenshot(page, "clients-whose");
  expect(await units()).toHaveLength(ROWS.length);

  await press("It is common text");
  await eventually(() => bar.textContent()).toContain("Common text");
  await editor.press("Control+Enter");
  await eventually(units).toContain("common: Le locataire répond du dommage.");
  await screenshot(page, "clients-common");
  await page.getByRole("link", { name: "All documents" }).click();
  await eventually(() => bar.textContent()).toContain("No client");
  await page.getByRole("link", { name: "miete.txt" }).click();

  await press("No client", page.locator(".editor-heading"));
  await dialog.getByLabel("Client", { exact: true }).selectOption("Zenit");
  await press("Give to a client", dialog);
  await page.getByText("miete.txt now belongs to Zenit, with 1 unit.").waitFor();
  await page.locator(".editor-heading").getByText("Zenit").waitFor();
  expect([await bar.textContent(), await editor.state(1)]).toEqual(["DE → FR · Zenit", "confirmed"]);
  expect((await units())[0]).toBe("Zenit: Le locataire répond du dommage.");
  await screenshot(page, "clients-given");
});

test("a list of no client goes to a new client when its first sentence is confirmed", async (context) => {
  const { page, dialog, press, units } = await clientsPage(context, async ({ path }) => {
    const settings = { from: "de", to: "fr", name: "Lager", budget: 400, mask: false };
    const folder = scratch({ "a.txt": "Niemand darf das Lager in der Nacht betreten." })();
    return `/mine/${(await mineIntoMemory(folder, path, settings)).id}/items`;
  });
  const field = page.locator("main textarea");
  await field.fill("Personne ne peut entrer dans l'entrepôt la nuit.");
  await field.press("Control+Enter");
  await dialog.getByLabel("Client", { exact: true }).selectOption("New client…");
  await dialog.getByLabel("The new client's name").fill("Halcyon");
  await press("Give to a client", dialog);
  await page.getByText("Lager now belongs to Halcyon.").waitFor();
  await page.locator("main .badge").getByText("Halcyon").waitFor();
  await field.press("Control+Enter");
  await eventually(units).toContain("Halcyon: Personne ne peut entrer dans l'entrepôt la nuit.");
});

test("Edit and Replace make the client's own version, unless the person chooses all clients", async (context) => {
  const { page, dialog, press, rows, turnTo, units } = await clientsPage(context, () => "/memory");
  await turnTo("Zenit");
  await press("Edit", rows.filter({ hasText: "paie le loyer" }));
  await dialog.getByLabel("French").fill("Zenit paie le loyer.");
  await expectAccessible(page);
  await screenshot(page, "clients-edit");
  await press("Save");
  await eventually(units).toEqual(
    expect.arrayContaining(["Zenit: Zenit paie le loyer.", "common: Le locataire paie le loyer."]),
  );

  async function preview(find, replacement) {
    await press("Replace…");
    await dialog.getByLabel("Find").fill(find);
    await dialog.getByLabel("Replace with").fill(replacement);
    await press("Preview");
    await dialog.getByText("Zenit gets its own version of 1 unit").waitFor();
  }
  await preview("se tait", "ne dit mot");
  await screenshot(page, "clients-replace");
  await press("Replace in 1 unit");
  await eventually(units).toEqual(
    expect.arrayContaining(["Zenit: Le locataire ne dit mot.", "common: Le locataire se tait."]),
  );
  await preview("locataire paie", "preneur paie");
  await dialog.getByLabel("Change the common text, for all clients").check();
  await press("Replace in 1 unit");
  await eventually(units).toContain("common: Le preneur paie le loyer.");

  await press("Delete", rows.filter({ hasText: "se tait" }));
  await press("Change it for all");
  await eventually(units).not.toContain("common: Le locataire se tait.");
  await press("Undo", page.locator(".toast").filter({ hasText: "deleted" }));
  await eventually(units).toContain("common: Le locataire se tait.");
});

test("in Polish, a client's rule is its own and can be deleted, and erasing says and takes all, in the browser too", async (context) => {
  let id = "";
  const { page, dialog, press, rows, turnTo, bar } = await clientsPage(
    context,
    async (server) => {
      const examples = [5, 20].map((n) => [`Akte Zenit ${n}/${n + 1}`, `dossier Zenit ${n + 1}-${n}`]);
      await withMemory(server.path, { client: "Zenit" }, (memory) => proposeRules(memory, examples));
      id = await documentIn(server, "Zenit", "zenit.txt");
      return "/memory/rules";
    },
    { locale: "pl-PL", allow: /ERR_FAILED/ },
  );
  await turnTo("Orion");
  await page.getByText("Nie ma jeszcze własnych reguł").waitFor();
  await turnTo("Zenit");
  await eventually(() => rows.count()).toBe(2);
  await screenshot(page, "clients-rules");
  await press("Usuń", rows.first());
  await press("Usuń", dialog);
  await eventually(() => rows.count()).toBe(1);

  await page.route("**/segments/1?*", (route) => route.abort());
  await page.evaluate(`location.hash = "/translate/${id}"`);
  await (await editorOn(page)).type("Tajemnica");
  const kept = () => page.evaluate("JSON.stringify(localStorage).toLowerCase()");
  await eventually(kept).toContain("tajemnica");
  await page.evaluate(`location.hash = "/memory/files"`);
  await press("Wymaż…", rows.filter({ hasText: "Zenit" }));
  await eventually(() => dialog.getByRole("listitem").allTextContents()).toEqual([
    "1 jednostka",
    "1 dokument z oryginałem i tłumaczeniem",
    "1 reguła",
    "1 zapis importu",
    expect.stringContaining("przeglądarki"),
  ]);
  await dialog.getByLabel("wpisz nazwę klienta").fill("Zenit");
  await expectAccessible(page);
  await screenshot(page, "clients-erase");
  await press("Wymaż trwale");
  await eventually(() => bar.textContent()).toContain("Bez klienta");
  await eventually(kept).not.toMatch(/zenit|tajemnica/);
});

test("another client's document leaves the screen, and a mistyped name makes no client", async (context) => {
  const { server, page, dialog, press, bar, turnTo } = await clientsPage(
    context,
    async (server) => {
      await documentIn(server, "Zenit", "zenit.txt");
      return "/translate";
    },
    { allow: /404/ },
  );
  await turnTo("All clients");
  await page.getByRole("link", { name: "zenit.txt" }).waitFor();
  await screenshot(page, "clients-all");
  await page.getByRole("link", { name: "zenit.txt" }).click();
  await editorOn(page);
  const address = page.url();
  await turnTo("Orion");
  await page.getByText("Drop a document").waitFor();
  expect(await page.locator("body").textContent()).not.toMatch(/zenit|Schaden/i);
  await page.goto(address);
  await page.getByRole("alert").waitFor();
  expect(await page.locator("body").textContent()).not.toMatch(/zenit|Schaden/i);

  await bar.click();
  await dialog.getByLabel("Client", { exact: true }).selectOption("New client…");
  for (const slip of ["Zenti", "ZENIT sp. z o.o.", " zenit"]) {
    await dialog.getByLabel("The new client's name").fill(slip);
    await page.keyboard.press("Enter");
    await dialog.getByRole("button", { name: "Choose Zenit" }).waitFor();
  }
  await dialog.getByLabel("The new client's name").fill("Zenith");
  await expectAccessible(page);
  await screenshot(page, "clients-slip");
  const clients = async () => (await server.get("/api/session")).body.memory.clients.map(({ name }) => name);
  expect(await clients()).toEqual(["Orion", "Zenit"]);
  await dialog.getByLabel("No, this is another client").check();
  await press("Add the client");
  await eventually(() => bar.textContent()).toContain("Zenith");
  expect(await clients()).toEqual(["Orion", "Zenit", "Zenith"]);
});

test("on a telephone in Polish, an import for no client says what to choose", async (context) => {
  const options = { locale: "pl-PL", viewport: { width: 390, height: 800 } };
  const { page, dialog, press, units } = await clientsPage(context, () => "/memory/files", options);
  const file = { name: "nowe.tsv", mimeType: "text/plain", buffer: Buffer.from("Guten Tag.\tBonjour.\n") };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByRole("alert").getByText("wybierz klienta").waitFor();
  await screenshot(page, "clients-refused");
  await press("Wybierz klienta");
  await dialog.getByLabel("jest tekstem wspólnym").check();
  await screenshot(page, "clients-scope");
  await press("Zastosuj");
  await page.locator("input[type=file]").first().setInputFiles(file);
  await eventually(units).toContain("common: Bonjour.");
  await page.reload();
  await page.getByRole("button", { name: "Bez klienta" }).waitFor();
  const pair = '<tuv xml:lang="de"><seg>Ja.</seg></tuv><tuv xml:lang="fr"><seg>Oui.</seg></tuv>';
  const tmx = `<tmx version="1.4"><header srclang="de"/><body><tu><prop type="x-Client:SingleString">Zenit</prop>${pair}</tu></body></tmx>`;
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ ...file, name: "trados.tmx", buffer: Buffer.from(tmx) });
  await page.getByText("Zenit: 1 jednostka, według pola x-Client").waitFor();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
});

test("a limited token's page has its own client alone, and leaves common text as it is", async (context) => {
  const server = await teamServer({ rows: ROWS, web: webApp(context) });
  const { out } = await precedent([
    "tokens",
    "add",
    "vendor",
    "--right",
    "manage",
    "--client",
    "Zenit",
    "--memory",
    server.path,
  ]);
  const page = await pageAt(`${server.url}/#/memory`, { allow: /401/ });
  await page.getByLabel(/token/i).fill(out);
  await page.keyboard.press("Enter");
  await page.getByText("Zenit répond du dommage.").waitFor();
  expect(await page.getByRole("button", { name: "Delete" }).count()).toBe(1);
  await page.getByRole("button", { name: "Edit" }).last().click();
  await page.getByText("Zenit gets its own version").waitFor();
  expect(await page.getByRole("dialog").getByRole("checkbox").count()).toBe(0);
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Import and export" }).click();
  await page.getByRole("button", { name: "DE → FR · Zenit" }).click();
  expect(await page.getByLabel("Client", { exact: true }).locator("option").allTextContents()).toEqual(["Zenit"]);
  expect(await page.content()).not.toContain("Orion");
});
