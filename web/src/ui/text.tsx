import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { escapeRegExp } from "../../../src/util/regexp.ts";
import { wordDiff } from "./word-diff.ts";

const TAGS = { same: Fragment, removed: "del", added: "ins" } as const;

/** Two spellings of one accented letter are no difference. */
export function Diff({ before, after, lang }: { before: string; after: string; lang: string }) {
  const pieces = useMemo(() => wordDiff(before.normalize(), after.normalize()), [before, after]);
  return (
    <span className="text diff" lang={lang}>
      {pieces.map(({ kind, text }, key) => createElement(TAGS[kind], { key }, text))}
    </span>
  );
}

interface Mark {
  readonly start: number;
  readonly end: number;
  readonly className?: string;
  readonly title?: string;
}

/** A user's text, with stretches of it marked. Where two marks overlap, the earlier one has the overlap. */
export function Text({ text, lang, marks = [] }: { text: string; lang: string; marks?: readonly Mark[] }) {
  const parts: ReactNode[] = [];
  let at = 0;
  for (const { start, end, className, title } of marks.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(at, start);
    if (end <= from) continue;
    parts.push(
      text.slice(at, from),
      <mark key={from} className={className} title={title}>
        {text.slice(from, end)}
      </mark>,
    );
    at = end;
  }
  return (
    <span className="text" lang={lang}>
      {parts}
      {text.slice(at)}
    </span>
  );
}

/** Short facts on one line, without those that are missing. */
export const dotted = (...facts: unknown[]): string => facts.filter(Boolean).join(" · ");

/** Every place where a text has a phrase. */
export function placesOf(text: string, phrase = "", flags: "gu" | "giu" = "gu"): Mark[] {
  const found = phrase ? [...text.matchAll(new RegExp(escapeRegExp(phrase), flags))] : [];
  return found.map(({ index, 0: { length } }) => ({ start: index, end: index + length }));
}
