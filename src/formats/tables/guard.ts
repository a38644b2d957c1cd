// A footnote, as in `89/655/EEC(10)`, and an ending, as in `miejscu(-ach)`, only look like calls.
const FUNCTION_CALL = /^.[a-z][\w.]{0,40}\(|[-+@&*/=^,;(<>] ?[a-z][\w.]{0,40}\((?!(?:\d{1,3}|-?[a-z]{1,4})\))/i;

/** Whether a spreadsheet would run the cell, or a reader would take it for a quoted one. A list's dash is neither. */
function isMistakable(cell: string): boolean {
  const bare = cell.replace(/^'+/, "");
  if (/^[-+@]/.test(bare)) return bare.includes("|") || FUNCTION_CALL.test(bare);
  if (!bare.startsWith('"') || !bare.endsWith('"')) return bare.startsWith("=");
  const inside = bare.slice(1, -1);
  return inside.includes('""') && !inside.replaceAll('""', "").includes('"');
}

/** A text file cannot say that a cell is text, so a leading apostrophe says it. */
export function guardCell(cell: string): string {
  return isMistakable(cell) ? `'${cell}` : cell;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && isMistakable(cell) ? cell.slice(1) : cell;
}
