/** The files that the server reads. A test holds these lists to its readers. */
export const DOCUMENT_ENDINGS = [".docx", ".odt", ".pdf", ".doc", ".rtf", ".html", ".htm", ".md", ".txt"];
export const XLIFF_ENDINGS = [".xlf", ".xliff", ".sdlxliff", ".mqxliff"];
export const UNIT_ENDINGS = [".tmx", ...XLIFF_ENDINGS, ".xlsx", ".csv", ".tsv", ".po", ".json"];
