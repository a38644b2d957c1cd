const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Groups that hold no text of the document, or a second copy of it, although they have no `\*`. */
export const SKIPPED = setOf(`colortbl stylesheet info pict fldinst sp shprslt nonesttables xe tc listtable
  listoverridetable revtbl annotation ftnsep ftnsepc ftncn aftnsep aftnsepc aftncn pntxta pntxtb`);

/** Groups with a `\*` that hold text. */
export const ENTERED = setOf("shpinst do ud footnote");

export const NOTES = setOf("footnote shptxt dptxbxtext");
export const MARGINS = setOf("header headerl headerr headerf footer footerl footerr footerf");
export const PARAGRAPH_ENDS = new Set(["par", "cell", "nestcell", "row", "nestrow", "sect", "\n", "\r"]);

export const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "\\": "\\",
    "{": "{",
    "}": "}",
    "~": "\u00a0",
    _: "\u2011",
    tab: "\t",
    line: "\n",
    page: " ",
    column: " ",
    emspace: " ",
    enspace: " ",
    qmspace: " ",
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
  }),
);

/** The code page of each `\fcharset`. */
export const CODE_PAGES: Readonly<Record<number, number>> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
