/** `RegExp.escape`, which Node 20 lacks. */
export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
