// PDF, read only, through PDF.js. `page.ts` gives a page's text and pictures; a scan is drawn by `raster.ts` and read
// by `tesseract.ts`. Layout analysis then builds `lines.ts`, drops `running-lines.ts`, and joins `paragraphs.ts`, with
// `hyphens.ts`.
import { getDocumentProxy } from "unpdf";
import { type Message, message } from "../../messages/index.ts";
import type { Document, ReadOptions } from "../../model/document.ts";
import { FileError, fileError, problemIn } from "../../model/problem.ts";
import { extractedDocument } from "../docx/new-document.ts";
import { groupIntoLines, type Line, type Page } from "./lines.ts";
import { graphicsOf, type PdfPage, textItemsOn } from "./page.ts";
import { groupIntoParagraphs } from "./paragraphs.ts";
import { withoutRunningLines } from "./running-lines.ts";
import { findTesseract, type Recogniser } from "./tesseract.ts";

export const MAX_PAGES = 5000;

// A scanned page may carry a stamp or a number as real text.
const MAX_STAMP_LENGTH = 150;
const UNREADABLE = /[\p{Co}\p{Cc}\ufffd]/gu;

export async function readPdf(bytes: Uint8Array, file: string, options: ReadOptions = {}): Promise<Document> {
  const refuse = (cause: unknown, place?: Message): never => {
    if (cause instanceof FileError) throw cause;
    const reason =
      cause instanceof Error && cause.name === "PasswordException" ? message("file.password") : message("pdf.damaged");
    throw fileError(file, reason, place, cause);
  };
  // PDF.js takes over the bytes that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true }).catch(refuse);

  const pages: Page[] = [];
  const unread: number[] = [];
  let recogniser: Recogniser | undefined;
  let isScan = false;
  async function read(page: PdfPage): Promise<Line[]> {
    const lines = groupIntoLines(await textItemsOn(page));
    const text = lines.map((line) => line.text.replaceAll("\t", " ")).join("");
    if ((text.match(UNREADABLE)?.length ?? 0) > Math.max(MAX_STAMP_LENGTH, text.length / 3)) {
      const reason = message("pdf.unmapped-fonts");
      throw fileError(file, reason, message("place.page-number", { number: page.pageNumber }));
    }
    const hasText = text.length > MAX_STAMP_LENGTH;
    if (hasText && isScan) return lines;
    const graphics = await graphicsOf(page);
    if (!graphics.isPicture) return lines;
    // Another program has recognised the text, and has laid it unseen over the picture.
    isScan ||= graphics.hasUnseenText;
    if (hasText || graphics.hasUnseenText) return lines;
    recogniser ??= await findTesseract(file, options.languages ?? []);
    if ("missing" in recogniser) {
      unread.push(page.pageNumber);
      return lines;
    }
    const raster = await graphics.draw();
    if (!raster) {
      const reason = message("pdf.bad-picture");
      throw fileError(file, reason, message("place.page-number", { number: page.pageNumber }));
    }
    const recognised = groupIntoLines(await recogniser.read(raster));
    isScan ||= recognised.length > 0;
    return [...recognised, ...lines];
  }

  try {
    if (pdf.numPages > MAX_PAGES) throw fileError(file, message("pdf.too-many-pages", { limit: MAX_PAGES }));
    for (let number = 1; number <= pdf.numPages; number++) {
      try {
        const page = await pdf.getPage(number);
        pages.push({ height: page.getViewport({ scale: 1 }).height, lines: await read(page) });
        page.cleanup();
      } catch (error) {
        refuse(error, message("place.page-number", { number }));
      }
    }
  } finally {
    await pdf.loadingTask.destroy();
  }

  if (recogniser && "missing" in recogniser) {
    const { missing } = recogniser;
    if (pages.every(({ lines }, index) => lines.length === 0 || unread.includes(index + 1))) {
      throw fileError(file, message("pdf.scan", { missing }));
    }
    for (const number of unread) {
      const problem = problemIn(
        file,
        message("pdf.scanned-page", { missing }),
        message("place.page-number", { number }),
      );
      if (!options.onProblem) throw new FileError(problem);
      options.onProblem(problem);
    }
  }
  const paragraphs = groupIntoParagraphs(withoutRunningLines(pages)).map((text) => ({ text, role: "body" as const }));
  if (paragraphs.length === 0) throw fileError(file, message("pdf.no-text"));
  return { ...extractedDocument(paragraphs, file), isScan };
}
