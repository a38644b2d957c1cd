/** Enough for nearly any segment. A longer text has room of its own, which the next one gives up. */
const USUAL_ROOM = 4096;
/** Not asked of `node:os`, since the workbench's page imports this file too. */
const IS_BIG_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 0;

/**
 * A text's UTF-16 code units in a typed array that is used again for the next text. Loops read it about twice as fast as
 * a string, which has several layouts. A zero follows the last unit.
 */
export class CodeUnits {
  units = new Uint16Array(0);
  length = 0;
  #bytes = Buffer.alloc(0);

  load(text: string): this {
    const room = Math.max(USUAL_ROOM, text.length + 1);
    if (room !== this.units.length) {
      this.units = new Uint16Array(room);
      this.#bytes = Buffer.from(this.units.buffer);
    }
    this.#bytes.write(text, "utf16le");
    if (IS_BIG_ENDIAN) this.#bytes.swap16();
    this.length = text.length;
    this.units[text.length] = 0;
    return this;
  }
}

const isHigh = (unit: number): boolean => (unit & 0xfc00) === 0xd800;
const isLow = (unit: number): boolean => (unit & 0xfc00) === 0xdc00;
const paired = (high: number, low: number): number => 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff);

/** The code point that starts at an offset. */
export function pointAt(units: Uint16Array, at: number): number {
  const unit = units[at]!;
  return (unit & 0xfc00) === 0xd800 && isLow(units[at + 1]!) ? paired(unit, units[at + 1]!) : unit;
}

/** The code point that ends at an offset above 0. */
export function pointBefore(units: Uint16Array, at: number): number {
  const unit = units[at - 1]!;
  return isLow(unit) && at > 1 && isHigh(units[at - 2]!) ? paired(units[at - 2]!, unit) : unit;
}

/** In code units. */
export const widthOf = (point: number): number => (point > 0xffff ? 2 : 1);

const { charCodeAt } = String.prototype;

/**
 * `charCodeAt` for a loop over a few letters of strings of every origin. Where V8 has met over four layouts of a string,
 * it looks the method up again at each call, which takes three times as long.
 */
export const unitAt = (text: string, at: number): number => charCodeAt.call(text, at);
