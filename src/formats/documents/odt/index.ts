import type { Document } from "../../../model/document.ts";
import { FileError } from "../../../model/problem.ts";
import { unzip } from "../../io/zip.ts";
import { editsByBlock } from "../edits.ts";
import { parsePart } from "../xml-part.ts";
import { zipEntries } from "../zip-entries.ts";
import { NAMESPACES } from "./names.ts";
import { type Part, readPassages } from "./passages.ts";
import { renderParts } from "./render.ts";

const TEXT_TYPE = "application/vnd.oasis.opendocument.text";

export function readOdt(bytes: Uint8Array, file: string): Document {
  const { mimetype = Buffer.from(TEXT_TYPE), ...entries } = unzip(bytes, file);
  if (Buffer.from(entries["META-INF/manifest.xml"] ?? []).includes(":encryption-data")) {
    throw new FileError({ file, message: "the file is protected by a password; save a copy without one" });
  }
  const [content, styles] = ["content.xml", "styles.xml"].map(
    (name): Part | undefined => entries[name] && { name, root: parsePart(entries[name], file, name) },
  );
  if (content?.root.namespaceURI !== NAMESPACES.office || !Buffer.from(mimetype).includes(TEXT_TYPE)) {
    throw new FileError({ file, message: "the file is a ZIP archive, but holds no OpenDocument text" });
  }
  const passages = readPassages(content, styles);
  const blocks = passages.map(({ block }) => block);
  return {
    blocks,
    draftEndings: [".odt"],
    render(edits, language) {
      const changes = renderParts(passages, editsByBlock(blocks, edits), language);
      // The type must come first, and uncompressed.
      return zipEntries({ mimetype: [mimetype, { level: 0 }], ...entries, ...changes });
    },
  };
}
