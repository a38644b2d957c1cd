/** `codePointAt` for an offset inside the text, and quicker than it outside the surrogates. */
export function pointAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return (unit & 0xfc00) === 0xd800 ? text.codePointAt(at)! : unit;
}

/** The code point that ends at an offset above 0. */
export function pointBefore(text: string, at: number): number {
  const unit = text.charCodeAt(at - 1);
  const pair = (unit & 0xfc00) === 0xdc00 && at > 1 ? text.codePointAt(at - 2)! : 0;
  return pair > 0xffff ? pair : unit;
}

/** In UTF-16 code units. */
export const widthOf = (point: number): number => (point > 0xffff ? 2 : 1);
