import { useState } from "react";
import { type ListItem, type ListView, wordsOf } from "../../../src/workbench/lists/model.ts";
import { href } from "../app/route.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { Field, Icon, Note, Problems } from "../ui/index.ts";
import { Curve } from "./curve.tsx";
import { forecastAt } from "./forecast.ts";
import { listMessages } from "./messages.ts";

interface BudgetProps {
  list: ListView;
  items: readonly ListItem[];
  budget: number;
  onBudget(budget: number): void;
}

export function Budget({ list, items, budget: wanted, onBudget }: BudgetProps) {
  const t = useMessages(listMessages);
  const format = useFormat();
  const [typing, setTyping] = useState<string>();
  const most = Math.max(1, wordsOf(list.items));
  const budget = Math.min(wanted, most);
  const { forecast } = list;
  const point = forecast.available && forecastAt(forecast.curve, budget);
  const percent = (value: number): string => format.percent(value / 100, 1);
  const move = (value: string): void => {
    if (Number(value) >= 1) onBudget(Math.min(most, Math.round(Number(value))));
  };
  return (
    <>
      <div className="card mine-budget">
        <div className="stack">
          <Field label={t.budget}>
            <input
              type="number"
              min={1}
              max={most}
              value={typing ?? budget}
              onBlur={() => setTyping(undefined)}
              onChange={({ target }) => {
                setTyping(target.value);
                move(target.value);
              }}
            />
          </Field>
          <input
            type="range"
            aria-label={t.budgetSlider}
            aria-valuetext={t.words(budget)}
            min={0}
            max={most > 2000 ? Math.ceil(most / 100) * 100 : most}
            step={most > 2000 ? 100 : 1}
            value={budget}
            onChange={({ target }) => move(target.value)}
          />
          <dl className="stack">
            {point && (
              <div>
                <dt className="field-name">{t.saving}</dt>
                <dd className="mine-figure">{percent(point.saving)}</dd>
                <dd className="muted">{t.interval(percent(point.low), percent(point.high))}</dd>
              </div>
            )}
            <div>
              <dt className="field-name">{t.items}</dt>
              <dd className="mine-figure">{format.number(items.filter(({ state }) => state !== "dropped").length)}</dd>
            </div>
          </dl>
          {point && point.saving > 0 && (
            <p className="muted small">{t.perWord(Number(((100 * budget) / point.saving).toPrecision(2)))}</p>
          )}
          <a className="button primary" href={href(`/mine/${list.id}/items`)}>
            {t.next}
            <Icon name="forward" />
          </a>
        </div>
        {forecast.available ? (
          <div className="stack">
            <Curve curve={forecast.curve} most={most} budget={budget} onBudget={onBudget} />
            <details className="muted small">
              <summary>{t.method}</summary>
              <p lang="en">{forecast.method}</p>
              <p>{t.asMined}</p>
            </details>
          </div>
        ) : (
          <Note>{t.tooFew(Number(list.settings.families))}</Note>
        )}
      </div>
      <Problems problems={list.problems} />
    </>
  );
}
