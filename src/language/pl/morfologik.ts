import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { FileError } from "../../model/problem.ts";
import { lazy } from "../cache.ts";
import { findDictionary, fingerprint, JAVA_FOLDERS } from "../dictionaries.ts";
import { Automaton } from "./automaton.ts";

/** A lemma that a form may belong to, with every tag that the form has under it. */
export interface Entry {
  readonly lemma: string;
  /** Such as `subst:sg:gen:f`; a field may give alternatives, as in `nom.voc`. */
  readonly tags: readonly string[];
}

export interface Morfologik {
  readonly fingerprint: string;
  /** Letter case counts. */
  lookUp(form: string): Entry[];
  /** Prepares a search for the forms that are made of a stem and one of these endings, in their order. */
  formsEndingIn(endings: readonly string[]): (stems: readonly string[]) => string[];
}

const DICTIONARY = "morfologik/stemming/polish/polish.dict";
const SEPARATOR = 0x3b;
const COUNT_BASE = 0x41;
const WHOLE_FORM = 255;

export function openMorfologik(): Morfologik | undefined {
  const path = findDictionary(["morfologik-polish.jar"], JAVA_FOLDERS)?.[0];
  if (!path) return undefined;
  const jar = readFileSync(path);
  const automaton = lazy(() => {
    try {
      return new Automaton(unzipSync(jar, { filter: ({ name }) => name === DICTIONARY })[DICTIONARY]!);
    } catch (cause) {
      throw new FileError({ file: path, message: "holds no readable Polish dictionary; install it again" }, { cause });
    }
  });
  const lookUp = (form: string): Entry[] => {
    const key = Buffer.from(`${form};`);
    return automaton()
      .completions(key)
      .map((rest) => decode(key.subarray(0, -1), rest));
  };
  const formsEndingIn: Morfologik["formsEndingIn"] = (endings) => {
    const keys = endings.map((ending) => Buffer.from(`${ending};`));
    return (stems) =>
      stems
        .flatMap((stem) =>
          automaton()
            .continuing(Buffer.from(stem), keys)
            .map((rank) => ({ stem, rank })),
        )
        .sort((a, b) => a.rank - b.rank)
        .map(({ stem, rank }) => stem + endings[rank]);
  };
  return { fingerprint: fingerprint(jar), lookUp, formsEndingIn };
}

/** After the form come the bytes to cut from its start and from its end, the lemma's own ending, and the tags. */
function decode(form: Uint8Array, rest: Uint8Array): Entry {
  const cutStart = (rest[0]! - COUNT_BASE) & 0xff;
  const cutEnd = (rest[1]! - COUNT_BASE) & 0xff;
  const isReplaced = cutStart === WHOLE_FORM || cutEnd === WHOLE_FORM;
  const stem = isReplaced ? new Uint8Array() : form.subarray(cutStart, form.length - cutEnd);
  const separator = rest.indexOf(SEPARATOR, 2);
  return {
    lemma: Buffer.concat([stem, rest.subarray(2, separator)]).toString(),
    tags: Buffer.from(rest.subarray(separator + 1))
      .toString()
      .split("+"),
  };
}
