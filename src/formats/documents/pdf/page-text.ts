import type { getDocumentProxy } from "unpdf";
import type { Words } from "./lines.ts";
import { multiply } from "./matrix.ts";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

// Unicode's own normalisation would also lower the digits of `22¹`.
const LIGATURES = /[\ufb00-\ufb06]/g;

/** A page's text in the order in which it is painted, which word processors make the order of reading. */
export async function wordsOn(page: PdfPage): Promise<Words[]> {
  const { transform } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent({ disableNormalization: true });
  return items.flatMap((item): Words[] => {
    if (!("str" in item) || item.str === "") return [];
    const [a, b, c, d, x, y] = multiply(transform, item.transform);
    // Text that is turned is measured along its own direction.
    const [cos, sin] = [a / (Math.hypot(a, b) || 1), b / (Math.hypot(a, b) || 1)];
    const left = x * cos + y * sin;
    const text = item.str.replace(LIGATURES, (ligature) => ligature.normalize("NFKC"));
    const baseline = y * cos - x * sin;
    return [{ text, left, right: left + item.width, baseline, size: Math.hypot(c, d), font: item.fontName }];
  });
}
