// A report as plain data: a summary, tables, charts and cases. text.ts renders it for a terminal. html.ts renders it as
// one page, with page.ts for the frame, charts.ts for SVG and differences.ts for marked words. figures.ts formats
// numbers.

/** A figure, perhaps with its interval. One that is not finite is shown as a dash. */
export interface Figure {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

export interface NumberStyle {
  /** Decimal places; none by default. */
  readonly digits?: number;
  /** Stands right after the figure, such as `%`. Nothing is multiplied. */
  readonly unit?: string;
  /** Writes `+` before a positive number. */
  readonly signed?: boolean;
}

/** A user's text, with what a page shows under it. */
export interface TextCell {
  readonly text: string;
  readonly language: string;
  readonly note?: { readonly label: string; readonly text: string };
  /** Texts that are folded away under a title. */
  readonly folded?: { readonly title: string; readonly texts: readonly { text: string; remark: string }[] };
}

export type Cell = string | number | (Figure & NumberStyle) | TextCell | null;

export interface Column extends NumberStyle {
  readonly title: string;
}

interface Titled {
  readonly title: string;
  /** A sentence or two on how to read it. */
  readonly note?: string;
}

/** A column that holds only text is set to the left. A cell's own style comes before its column's. With no rows it is left out. */
export interface Table extends Titled {
  readonly kind: "table";
  /** Its rows are too long for a terminal. */
  readonly pageOnly?: boolean;
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Bars from left to right: for each category, one of each series. */
export interface BarChart extends Titled, NumberStyle {
  readonly kind: "bars";
  readonly axis: string;
  readonly categories: readonly string[];
  readonly series: readonly { readonly name: string; readonly values: readonly (number | Figure | null)[] }[];
}

export interface Axis extends NumberStyle {
  readonly title: string;
}

/** Lines, with their intervals as bands; or loose points. */
export interface PlotChart extends Titled {
  readonly kind: "lines" | "points";
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly { readonly name: string; readonly points: readonly (Figure & { readonly x: number })[] }[];
}

export interface Case {
  /** Such as `Line 12: 9 word edits`. */
  readonly label: string;
  readonly source?: string;
  readonly suggestion: string | null;
  /** Without it, nothing is marked. */
  readonly reference?: string;
}

/** Segments, with the words in which suggestion and reference differ marked. */
export interface Cases extends Titled {
  readonly kind: "cases";
  /** What to call the two texts, if not Suggestion and Reference. */
  readonly names?: readonly [suggestion: string, reference: string];
  readonly cases: readonly Case[];
}

export type Section = Table | BarChart | PlotChart | Cases;

export type Settings = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A terminal shows the summary, the tables and the settings. A page shows all of it. */
export interface Report {
  readonly title: string;
  /** The finding, in a sentence or two. */
  readonly summary?: string;
  /** A few figures to set large at the top of the page. */
  readonly headlines?: readonly (Figure & NumberStyle & { readonly label: string })[];
  readonly sections: readonly Section[];
  /** All that is needed to get the same figures again. */
  readonly settings: Settings;
  /** The settings of each measure, under its name. */
  readonly signatures?: Readonly<Record<string, string>>;
}
