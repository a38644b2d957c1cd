import { expect, test } from "vitest";
import { readDocument } from "../../src/formats/documents.ts";
import { downloaded, eventually, expectAccessible, pageAt, screenshot, webApp } from "../support/browser.ts";
import { makeDocx } from "../support/docx.ts";
import { editorOn } from "../support/editor-page.ts";
import { EXAMPLE_TRANSLATIONS, exampleLines, examplePath } from "../support/examples.ts";
import { serverOf } from "../support/server.ts";

const TRANSLATED_ITEMS = 12;
const CONTRACT = [
  ...exampleLines("new-contract.txt"),
  "§ 4",
  "1. Akta osobowe zostaną zwrócone do dnia 31 marca 2026 r.",
  "2. Akta osobowe zostaną zwrócone do dnia 30 czerwca 2027 r.",
];

test("from an empty start to a mined list, a drafted DOCX that learns from a confirmation, and its download", async (context) => {
  const server = await serverOf({ web: webApp(context) });
  const page = await pageAt(server.url, { viewport: { width: 1440, height: 920 } });
  await page.getByLabel("Translate from").selectOption("Polish");
  await page.getByLabel("Translate into").selectOption("English");
  await expectAccessible(page);
  await page.locator("input[webkitdirectory]").setInputFiles(examplePath("contracts"));
  await page.getByRole("link", { name: "Go through the sentences" }).click();

  const activeSource = () => page.locator(".item.active .item-source .text").textContent();
  let translated = 0;
  for (let row = 0; row < TRANSLATED_ITEMS; row++) {
    const source = await activeSource();
    const target = EXAMPLE_TRANSLATIONS.get(source.replace("Acme", "Alfa"))?.replace("Alfa", "Acme");
    if (target) {
      await page.keyboard.insertText(target);
      translated++;
    }
    await page.keyboard.press(target ? "Control+Enter" : "Enter");
    await eventually(activeSource).not.toBe(source);
  }
  await page.getByText(`Translated: ${translated} of`).waitFor();
  expect((await server.get("/api/session")).body.memory.units).toBe(translated);

  await page.getByRole("link", { name: "Translate", exact: true }).click();
  const file = { name: "umowa.docx", mimeType: "application/octet-stream", buffer: Buffer.from(makeDocx(CONTRACT)) };
  await page.locator("input[type=file]").setInputFiles(file);
  const { press, type } = await editorOn(page);
  const rowWith = (words) => page.locator(".editor-row", { has: page.locator(".source", { hasText: words }) });
  const targetOf = (words) => rowWith(words).locator(".target").textContent();
  const payable = "The remuneration shall be payable within 45 days of the date of delivery of the invoice.";
  await eventually(() => targetOf("45 dni")).toBe(payable);
  await eventually(() => page.getByRole("button", { name: "Draft again" }).isEnabled()).toBe(true);
  await rowWith("może przenieść").locator(".target").click();
  await page.locator(".match-card del").first().waitFor();
  await rowWith("Delta Serwis").evaluate((row) => row.scrollIntoView());
  await screenshot(page, "workbench");

  const improved = "The personal files shall be returned by 30 June 2027.";
  expect(await targetOf("30 czerwca")).not.toContain("personal files");
  await rowWith("31 marca").locator(".target").click();
  await press("Control+a");
  await type("The personal files shall be returned by 31 March 2026.");
  await press("Control+Enter");
  await eventually(() => targetOf("30 czerwca")).toBe(improved);
  await press("Control+Enter", "Control+s");
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, () => page.getByRole("dialog").locator(".button.primary").click());

  const paragraphs = (await readDocument(bytes, name)).blocks.map(({ text }) => text);
  expect(name).toBe("umowa.en.unfinished.docx");
  expect(paragraphs).toHaveLength(CONTRACT.length);
  expect(paragraphs.join("\n")).toContain(payable);
  expect(paragraphs.slice(-2)).toEqual(["1. The personal files shall be returned by 31 March 2026.", `2. ${improved}`]);
}, 300_000);
