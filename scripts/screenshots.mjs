// Takes the guide's pictures from the real workbench, on the examples. Run `npm run build` first. The engine's
// picture needs .models/t5-small, which scripts/make-test-models.py makes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { importFiles, planEngine } from "../dist/index.js";
import { startServer } from "../dist/server/server.js";

const folder = mkdtempSync(join(tmpdir(), "precedent-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
// The pictures must not depend on what this user has installed.
process.env.PRECEDENT_HOME = folder;

const memory = join(folder, "memory.precedent");
const web = join(import.meta.dirname, "../dist/web");
const server = await startServer({ memory, port: 0, web });
const servers = [server];
const executablePath = process.env.PRECEDENT_CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-lcd-text"] });
const viewport = { width: 1120, height: 670 };
const page = await browser.newPage({ viewport, locale: "en-GB" });
page.setDefaultTimeout(90_000);

const open = (screen) => page.getByRole("link", { name: screen, exact: true }).click();
const drop = (file) => page.locator("input[type=file]").first().setInputFiles(`examples/${file}`);
const row = (words) => page.locator(".editor-row", { hasText: words });

async function save(name, part = page) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await part.screenshot({ path: `docs/guide/pictures/${name}.png`, animations: "disabled" });
}

try {
  await page.goto(server.url);
  await page.getByLabel("Translate from").selectOption("Polish");
  await page.getByLabel("Translate into").selectOption("English");
  await save("start");

  await page.locator("input[webkitdirectory]").setInputFiles("examples/contracts");
  await page.getByRole("link", { name: "Go through the sentences" }).click();
  await page.locator(".item.active").waitFor();
  await save("worklist");

  await importFiles(["examples/translations.tsv"], memory, {});
  await page.reload();
  await open("Translate");
  await drop("new-contract.txt");
  await page.getByRole("button", { name: "Draft again", disabled: false }).waitFor();
  await row("within 45 days").waitFor();
  await row("może przenieść").locator(".target").click();
  await page.locator(".match-card del").first().waitFor();
  await row("12 750,50").evaluate((element) => element.scrollIntoView());
  await save("editor");

  await open("Measure");
  await page.getByRole("tab", { name: "Analysis and quote" }).click();
  await drop("new-contract.txt");
  await page.getByLabel("Price", { exact: true }).fill("0.28");
  await page.getByLabel("100%: % of the price").fill("25");
  await page.setViewportSize({ width: 1120, height: 1000 });
  await page
    .getByRole("heading", { name: "Match bands" })
    .evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 56));
  await save("quote");
  await page.setViewportSize(viewport);

  await open("Memory");
  await page.getByRole("tabpanel").getByRole("listitem").first().waitFor();
  await save("memory");

  await open("Translate");
  await page.getByRole("button", { name: "PL → EN" }).click();
  await save("clients", page.getByRole("dialog"));

  const german = join(folder, "german.precedent");
  await importFiles(["scripts/engine-picture/leases.tsv"], german, { from: "en", to: "de" });
  await (await planEngine({ from: "en", to: "de", model: ".models/t5-small" })).add();
  const withEngine = await startServer({ memory: german, port: 0, web });
  servers.push(withEngine);
  await page.goto(`${withEngine.url}/#/translate`);
  await page.locator("input[type=file]").first().setInputFiles("scripts/engine-picture/office-lease.txt");
  await row("keys").getByText("MT", { exact: true }).waitFor();
  await row("waste disposal").locator(".target").click();
  await page.locator(".editor-unit").first().waitFor();
  await page.getByText("The engine is drafting").waitFor({ state: "hidden" });
  await save("engine");
} finally {
  await browser.close();
  for (const one of servers) await one.close();
}
