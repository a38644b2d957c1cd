import type { UseQueryResult } from "@tanstack/react-query";
import { memo, type ReactNode } from "react";
import { type Segment, type Span, textAt } from "../../../src/model/segment.ts";
import type { Warning } from "../../../src/model/suggestion.ts";
import { bracketsIn } from "../../../src/workbench/documents/text.ts";
import type { Draft, Lookup, SupportingUnit } from "../../../src/workbench/documents/types.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import {
  Badge,
  Button,
  Diff,
  dotted,
  draftNames,
  ErrorNote,
  percentOf,
  placesOf,
  Text,
  WarningLine,
  Wording,
} from "../ui/index.ts";
import { candidatesIn, insertCandidate, insertPiece, insertTerm } from "./editing/actions.ts";
import type { EditorController } from "./editing/controller.ts";
import { machineWordsOf } from "./field/marks.tsx";
import { editorMessages } from "./messages.ts";

function PanelSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Warnings({ editor, warnings }: { editor: EditorController; warnings: readonly Warning[] }) {
  const show = ({ source, target }: Warning): void =>
    editor.go(editor.row.key, source && !target ? "source" : "target", target ?? source);
  return (
    <PanelSection title={useMessages(editorMessages).panel.warnings}>
      {warnings.map((warning, at) => (
        <button type="button" className="editor-line" key={at} onClick={() => show(warning)}>
          <WarningLine warning={warning} />
        </button>
      ))}
    </PanelSection>
  );
}

function Repairs({ draft: { repairs, target }, lang }: { draft: Draft; lang: string }) {
  const t = useMessages(editorMessages).panel;
  return (
    <PanelSection title={t.repairs}>
      {repairs.map(({ was, evidence, target: { start, end }, ...said }) => (
        <div key={`${start} ${end} ${was} ${evidence}`} className="editor-repair-line">
          <div className="diff" lang={lang} translate="no">
            {was.trim() && <del>{was.trim()}</del>}{" "}
            {target.text.slice(start, end).trim() && <ins>{target.text.slice(start, end).trim()}</ins>}
          </div>
          <div className="muted small">
            <Wording message={said} />
          </div>
        </div>
      ))}
    </PanelSection>
  );
}

/** A repeated phrase is listed once. Each selects its words in the translation. */
function Phrases({ editor, spans, kind }: { editor: EditorController; spans: readonly Span[]; kind: string }) {
  const { key, target } = editor.row;
  const texts = spans.map((span) => textAt(target.text, span));
  return (
    <div className="editor-phrases" lang={editor.doc.head.to} translate="no">
      {spans
        .filter((_, at) => texts.indexOf(texts[at]!) === at)
        .map((span) => (
          <button type="button" className="editor-line" key={span.start} onClick={() => editor.go(key, "target", span)}>
            <span className={`editor-${kind}`}>{textAt(target.text, span)}</span>
          </button>
        ))}
    </div>
  );
}

function DoubtfulWords({ editor }: { editor: EditorController }) {
  const t = useMessages(editorMessages).panel;
  const { doubtful } = machineWordsOf(editor.row);
  if (doubtful.length === 0) return null;
  return (
    <PanelSection title={t.doubtful}>
      <Phrases editor={editor} spans={doubtful} kind="doubtful" />
    </PanelSection>
  );
}

/** Which words of a machine draft follow which units. */
function SupportingUnits({ editor, units }: { editor: EditorController; units: readonly SupportingUnit[] }) {
  const t = useMessages(editorMessages).panel;
  const { from, to } = editor.doc.head;
  const { borrowed } = machineWordsOf(editor.row);
  const used = units
    .map((unit) => ({ ...unit, spans: borrowed.filter((span) => span.unit === unit.id) }))
    .filter(({ spans }) => spans.length > 0);
  if (used.length === 0) return null;
  const wordsIn = (span: Span): string => textAt(editor.row.target.text, span);
  return (
    <PanelSection title={t.borrowed}>
      {used.map(({ id, source, target, origin, spans }) => (
        <div className="match-card editor-unit" key={id} translate="no">
          <Phrases editor={editor} spans={spans} kind="borrowed" />
          <div className="muted">
            <Text text={source} lang={from} />
          </div>
          <Text text={target} lang={to} marks={spans.flatMap((span) => placesOf(target, wordsIn(span), "giu"))} />
          {origin && <div className="muted small ellipsis">{origin}</div>}
        </div>
      ))}
    </PanelSection>
  );
}

function InsertButton({ editor, number, onClick }: { editor: EditorController; number: number; onClick(): void }) {
  const label = useMessages(editorMessages).panel.insert(number);
  return (
    <Button small kind="quiet" title={label} disabled={!editor.mayEdit} onClick={onClick}>
      <span className="visually-hidden">{label}</span>
      <kbd>Ctrl+{number}</kbd>
    </Button>
  );
}

/** Their keys follow those of the matches. */
function Pieces({ editor, lookup }: { editor: EditorController; lookup: Lookup }) {
  const t = useMessages(editorMessages).panel;
  const { from, to } = editor.doc.head;
  const first = candidatesIn(lookup).length + 1;
  return (
    <PanelSection title={t.pieces}>
      <ul className="plain editor-pieces" translate="no">
        {lookup.pieces.map((piece, at) => (
          <li key={at}>
            <div className="grow">
              <div className="muted" lang={from}>
                {piece.source}
              </div>
              <button type="button" className="editor-line" lang={to} onClick={() => insertPiece(editor, piece)}>
                {piece.target}
              </button>
            </div>
            {first + at <= 9 && (
              <InsertButton editor={editor} number={first + at} onClick={() => insertPiece(editor, piece)} />
            )}
          </li>
        ))}
      </ul>
    </PanelSection>
  );
}

const Matches = memo(function Matches({
  editor,
  lookup,
  source,
  showsMachineDraft,
}: {
  editor: EditorController;
  lookup: Lookup;
  source: Segment;
  /** Its text is left out while the target has the same. */
  showsMachineDraft: boolean;
}) {
  const t = useMessages(editorMessages).panel;
  const { drafts } = useMessages(draftNames);
  const format = useFormat();
  const { from, to } = editor.doc.head;
  const candidates = candidatesIn(lookup).slice(0, 9);
  return (
    <PanelSection title={t.matches}>
      {candidates.length === 0 && <p className="muted">{t.noMatch}</p>}
      {candidates.map((candidate, at) => {
        const { match, draft } = candidate;
        const origin = dotted(match?.origin, match?.author, match?.changedAt && format.date(match.changedAt));
        return (
          <div className="match-card" key={`${draft.kind} ${draft.target.text}`} translate="no">
            <div className="match-card-head">
              <Badge tone={match?.score === 1 ? "good" : match ? "neutral" : "accent"}>
                {match ? percentOf(match.score) : drafts[draft.kind]}
              </Badge>
              {match?.isUnderReview && <Badge tone="warn">{t.underReview}</Badge>}
              <span className="muted small grow ellipsis" title={origin}>
                {origin}
              </span>
              <InsertButton editor={editor} number={at + 1} onClick={() => insertCandidate(editor, candidate)} />
            </div>
            {match && match.source !== source.text && (
              <div className="muted">
                <Diff before={match.source} after={source.text} lang={from} />
              </div>
            )}
            {(draft.kind !== "machine" || showsMachineDraft) && (
              <Text text={draft.target.text} lang={to} marks={bracketsIn(draft.target.text)} />
            )}
          </div>
        );
      })}
    </PanelSection>
  );
});

const Terms = memo(function Terms({ editor, lookup }: { editor: EditorController; lookup: Lookup }) {
  const t = useMessages(editorMessages).panel;
  const { from, to } = editor.doc.head;
  return (
    <PanelSection title={t.terms}>
      <ul className="plain editor-terms" translate="no">
        {lookup.terms.map((term, at) => (
          <li key={`${term.source} ${term.target}`}>
            <span>
              <span
                lang={from}
                className={term.source === lookup.terms[at - 1]?.source ? "visually-hidden" : undefined}
              >
                {term.source}
              </span>
            </span>
            <span>
              {term.status === "forbidden" ? (
                <s lang={to}>{term.target}</s>
              ) : (
                <button type="button" className="editor-line" lang={to} onClick={() => insertTerm(editor, term)}>
                  {term.target}
                </button>
              )}{" "}
              {term.status === "forbidden" && <Badge tone="bad">{t.forbidden}</Badge>}
              {term.status === "proposed" && <span className="muted small">{t.proposed}</span>}
              {term.note && <span className="muted small"> {term.note}</span>}
            </span>
          </li>
        ))}
      </ul>
    </PanelSection>
  );
});

function Score({ editor, rating }: { editor: EditorController; rating?: number }) {
  const t = useMessages(editorMessages).panel;
  const rate = (score: number): void => {
    editor.rate(score);
    editor.go(editor.row.key);
  };
  return (
    <fieldset className="row editor-score" aria-label={t.score}>
      <span className="muted small grow">{t.score}</span>
      {useMessages(draftNames).scores.map((meaning, at) => (
        <Button
          key={meaning}
          small
          label={`${at + 1}: ${meaning} (Ctrl+Shift+${at + 1})`}
          aria-pressed={rating === at + 1}
          onClick={() => rate(at + 1)}
        >
          {at + 1}
        </Button>
      ))}
    </fieldset>
  );
}

/** What is known about the active segment. `children` is the concordance, while that is open. */
export function Panel({
  editor,
  lookup,
  children,
}: {
  editor: EditorController;
  lookup: UseQueryResult<Lookup>;
  children: ReactNode;
}) {
  const { key, source, warnings, draft, state, rating } = editor.row;
  const { data } = lookup;
  const all = data?.refusal && state !== "confirmed" ? [...warnings, data.refusal] : warnings;
  return (
    <aside className="editor-panel" aria-label={useMessages(editorMessages).panel.label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard */}
      <div className="editor-panel-parts" key={children ? "" : key} tabIndex={0}>
        {children}
        {all.length > 0 && <Warnings editor={editor} warnings={all} />}
        <DoubtfulWords editor={editor} />
        {data && data.terms.length > 0 && <Terms editor={editor} lookup={data} />}
        {data ? (
          <Matches
            editor={editor}
            lookup={data}
            source={source}
            showsMachineDraft={data.machineDraft?.target.text !== editor.row.target.text}
          />
        ) : (
          <ErrorNote error={lookup.error} onRetry={lookup.refetch} />
        )}
        {data && <SupportingUnits editor={editor} units={data.supportingUnits} />}
        {data && data.pieces.length > 0 && <Pieces editor={editor} lookup={data} />}
        {draft && draft.repairs.length > 0 && state !== "confirmed" && (
          <Repairs draft={draft} lang={editor.doc.head.to} />
        )}
      </div>
      {draft && editor.mayEdit && <Score editor={editor} rating={rating} />}
    </aside>
  );
}
