import type { UseQueryResult } from "@tanstack/react-query";
import { memo, type ReactNode } from "react";
import type { Segment } from "../../../src/model/segment.ts";
import type { Warning } from "../../../src/model/suggestion.ts";
import { bracketsIn } from "../../../src/workbench/documents/text.ts";
import type { Draft, Lookup } from "../../../src/workbench/documents/types.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { Badge, Button, Diff, ErrorNote, Text, WarningLine, Wording } from "../ui/index.ts";
import { editorMessages } from "./messages.ts";
import { names, percentOf } from "./names.ts";
import { insertTerm, offersIn, takeOffer } from "./work/actions.ts";
import type { Hand } from "./work/hand.ts";

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Warnings({ hand, warnings }: { hand: Hand; warnings: readonly Warning[] }) {
  const show = ({ source, target }: Warning): void =>
    hand.go(hand.row.key, source && !target ? "source" : "target", target ?? source);
  return (
    <Part title={useMessages(editorMessages).panel.warnings}>
      {warnings.map((warning, at) => (
        <button type="button" className="tr-line" key={at} onClick={() => show(warning)}>
          <WarningLine warning={warning} />
        </button>
      ))}
    </Part>
  );
}

function Repairs({ draft: { repairs, target }, lang }: { draft: Draft; lang: string }) {
  const t = useMessages(editorMessages).panel;
  return (
    <Part title={t.repairs}>
      {repairs.map(({ was, evidence, target: { start, end }, ...said }) => (
        <div key={`${start} ${end} ${was} ${evidence}`} className="tr-repair-line">
          <div className="diff" lang={lang} translate="no">
            {was.trim() && <del>{was.trim()}</del>}{" "}
            {target.text.slice(start, end).trim() && <ins>{target.text.slice(start, end).trim()}</ins>}
          </div>
          <div className="muted small">
            <Wording message={said} />
          </div>
        </div>
      ))}
    </Part>
  );
}

const Matches = memo(function Matches({ hand, lookup, source }: { hand: Hand; lookup: Lookup; source: Segment }) {
  const t = useMessages(editorMessages).panel;
  const { drafts } = useMessages(names);
  const format = useFormat();
  const { from, to } = hand.work.head;
  const offers = offersIn(lookup).slice(0, 9);
  return (
    <Part title={t.matches}>
      {offers.length === 0 && <p className="muted">{t.noMatch}</p>}
      {offers.map((offer, at) => {
        const { match, draft } = offer;
        const origin = [match?.origin, match?.author, match?.changedAt && format.date(match.changedAt)]
          .filter(Boolean)
          .join(" · ");
        return (
          <div className="tr-card" key={draft.target.text} translate="no">
            <div className="tr-card-head">
              <Badge tone={match?.score === 1 ? "good" : match ? "neutral" : "accent"}>
                {match ? percentOf(match.score) : drafts[draft.kind]}
              </Badge>
              {match?.isUnderReview && <Badge tone="warn">{t.underReview}</Badge>}
              <span className="muted small grow" title={origin}>
                {origin}
              </span>
              <Button
                small
                kind="quiet"
                title={t.insert(at + 1)}
                disabled={!hand.mayEdit}
                onClick={() => takeOffer(hand, offer)}
              >
                <span className="visually-hidden">{t.insert(at + 1)}</span>
                <kbd>Ctrl+{at + 1}</kbd>
              </Button>
            </div>
            {match && match.source !== source.text && (
              <div className="muted">
                <Diff before={match.source} after={source.text} lang={from} />
              </div>
            )}
            <Text text={draft.target.text} lang={to} marks={bracketsIn(draft.target.text)} />
          </div>
        );
      })}
    </Part>
  );
});

const Terms = memo(function Terms({ hand, lookup }: { hand: Hand; lookup: Lookup }) {
  const t = useMessages(editorMessages).panel;
  const { from, to } = hand.work.head;
  return (
    <Part title={t.terms}>
      <ul className="plain tr-terms" translate="no">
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
                <button type="button" className="tr-line" lang={to} onClick={() => insertTerm(hand, term)}>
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
    </Part>
  );
});

function Score({ hand, rating }: { hand: Hand; rating?: number }) {
  const t = useMessages(editorMessages).panel;
  const rate = (score: number): void => {
    hand.rate(score);
    hand.go(hand.row.key);
  };
  return (
    <fieldset className="row tr-score" aria-label={t.score}>
      <span className="muted small grow">{t.score}</span>
      {useMessages(names).scores.map((meaning, at) => (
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

/** What is known about the segment in hand. `children` is the concordance, while that is open. */
export function Panel({ hand, lookup, children }: { hand: Hand; lookup: UseQueryResult<Lookup>; children: ReactNode }) {
  const { key, source, warnings, draft, state, rating } = hand.row;
  const { data } = lookup;
  return (
    <aside className="tr-panel" aria-label={useMessages(editorMessages).panel.label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard */}
      <div className="tr-panel-parts" key={children ? "" : key} tabIndex={0}>
        {children}
        {warnings.length > 0 && <Warnings hand={hand} warnings={warnings} />}
        {data && data.terms.length > 0 && <Terms hand={hand} lookup={data} />}
        {data ? (
          <Matches hand={hand} lookup={data} source={source} />
        ) : (
          <ErrorNote error={lookup.error} onRetry={lookup.refetch} />
        )}
        {draft && draft.repairs.length > 0 && state !== "confirmed" && (
          <Repairs draft={draft} lang={hand.work.head.to} />
        )}
      </div>
      {draft && hand.mayEdit && <Score hand={hand} rating={rating} />}
    </aside>
  );
}
