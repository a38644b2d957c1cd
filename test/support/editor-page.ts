import { eventually } from "./browser.ts";

/** Adds a document to a running server, waits for its drafts, and gives its id. */
export async function uploaded(server, name, content) {
  const started = await server.upload("/api/documents", { file: { [name]: content } });
  const job = await server.finished(started);
  if (job.state !== "done") throw new Error(job.error?.message ?? job.state);
  return started.body.document;
}

/** The editor on a page, once it has the focus. Segments go by their numbers, and a tag reads as its label. */
export async function editorOn(page) {
  const row = (number) => page.locator(`.editor-row[data-number="${number}"]`);
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  await page.locator(".editor-field.target:focus").waitFor();
  return {
    row,
    focused,
    target: (number) => row(number).locator(".target").textContent(),
    state: (number) => row(number).getAttribute("data-state"),
    selected: () => page.evaluate(() => getSelection().toString()),
    type: (text) => page.keyboard.type(text, { delay: process.env.PRECEDENT_DELAYS ? 100 : 0 }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    saved: () => eventually(() => page.locator(".editor-saving").textContent()).toBe("Saved"),
  };
}
