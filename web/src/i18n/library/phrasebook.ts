/**
 * The library's messages, each with other words for it. As in gettext, the English text is the key, so a message that
 * was stored long ago is reworded too. `{a}` stands for any text, which is kept, `{#a}` for one word, and `{*a}` for
 * another message.
 */
export type Phrases = Readonly<Record<string, string>>;

export const PLACEHOLDER = /\{([*#]?\w+)\}/;

/** Rewording tries every way to cut a message, and no real one is this long. */
const LONGEST = 3000;

interface Phrase {
  /** Fixed text at the even places, and placeholders between. */
  readonly parts: readonly string[];
  readonly wording: string;
}

export class Phrasebook {
  readonly #phrases: readonly Phrase[];

  /** The first phrase that fits a message is used. */
  constructor(...phrases: readonly Phrases[]) {
    this.#phrases = phrases
      .flatMap(Object.entries)
      .map(([key, wording]) => ({ parts: key.split(PLACEHOLDER), wording }));
  }

  /** Nothing unless all of the message is known. */
  reword(message: string): string | undefined {
    return message.length > LONGEST ? undefined : this.#reword(message, new Map());
  }

  #reword(message: string, known: Map<string, string | undefined>): string | undefined {
    if (known.has(message)) return known.get(message);
    known.set(message, undefined);
    for (const { parts, wording } of this.#phrases) {
      const values = message.endsWith(parts.at(-1)!) && this.#valuesIn(message, parts, known);
      if (!values) continue;
      known.set(
        message,
        wording.replace(new RegExp(PLACEHOLDER, "g"), (_, name) => values[name]!),
      );
      break;
    }
    return known.get(message);
  }

  #valuesIn(
    text: string,
    [fixed, name, ...rest]: readonly string[],
    known: Map<string, string | undefined>,
  ): Record<string, string> | undefined {
    if (name === undefined) return text === fixed ? {} : undefined;
    if (!text.startsWith(fixed!)) return undefined;
    const next = rest[0]!;
    const first = rest.length === 1 ? text.length - next.length : text.indexOf(next, fixed!.length);
    for (let end = first; end >= fixed!.length; end = end < text.length ? text.indexOf(next, end + 1) : -1) {
      const taken = text.slice(fixed!.length, end);
      if (name.startsWith("#") && /\s/.test(taken)) break;
      const value = name.startsWith("*") ? this.#reword(taken, known) : taken;
      const others = value !== undefined && this.#valuesIn(text.slice(end), rest, known);
      if (others) return { ...others, [name]: value };
    }
    return undefined;
  }
}
