// An underscore between letters or digits is no emphasis, and an escape would break it in a web address.
const INLINE_SYNTAX = /[\\`*[\]<~|]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const BLOCK_SYNTAX = /^[#>+=:-]|(?<=^\d{1,9})[.)](?=\s|$)/;

export function escapeInline(text: string): string {
  return text.replace(INLINE_SYNTAX, "\\$&");
}

/** Keeps a line from starting a heading, list, quotation, table or code block. */
export function escapeLineStart(line: string): string {
  return line.replace(/^[ \t]+/, "").replace(BLOCK_SYNTAX, "\\$&");
}
