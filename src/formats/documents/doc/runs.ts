// The layout is that of [MS-DOC]: PlcBteChpx lists pages (ChpxFkp), which give each run's properties (Sprm).
const PAGE_LIST_OFFSET = 0xfa;
const PAGE_BYTES = 512;
const [DELETED, HIDDEN, SCRIPT, POSITION] = [0x0800, 0x083c, 0x2a48, 0x4845];
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];

// In half-points.
const MIN_LIFT = 3;

/** Offsets are in bytes of the main stream. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly look: "unseen" | "raised";
}

/** The runs of a Word 97-2003 file whose format changes what their text says. */
export function* notableRuns(main: Buffer, table: Buffer): Generator<Run> {
  const list = main.readUInt32LE(PAGE_LIST_OFFSET);
  const pages = (main.readUInt32LE(PAGE_LIST_OFFSET + 4) - 4) / 8;
  for (let index = 0; index < pages; index++) {
    const start = table.readUInt32LE(list + (pages + 1 + index) * 4) * PAGE_BYTES;
    const page = main.subarray(start, start + PAGE_BYTES);
    const runs = page.readUInt8(PAGE_BYTES - 1);
    for (let run = 0; run < runs; run++) {
      const at = page.readUInt8((runs + 1) * 4 + run) * 2;
      const look = at > 0 && lookOf(page.subarray(at + 1, at + 1 + page.readUInt8(at)));
      if (look) yield { start: page.readUInt32LE(run * 4), end: page.readUInt32LE(run * 4 + 4), look };
    }
  }
}

function lookOf(properties: Buffer): Run["look"] | undefined {
  let look: Run["look"] | undefined;
  for (let at = 0; at + 2 < properties.length; ) {
    const property = properties.readUInt16LE(at);
    const value = properties.readUInt8(at + 2);
    if ((property === DELETED || property === HIDDEN) && value & 1) return "unseen";
    if (property === SCRIPT && value === 1) look = "raised";
    if (property === POSITION && properties.readInt16LE(at + 2) >= MIN_LIFT) look = "raised";
    at += 2 + (OPERAND_BYTES[property >> 13] ?? value + 1);
  }
  return look;
}
