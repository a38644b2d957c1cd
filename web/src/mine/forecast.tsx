import {
  type CaseForecast,
  DEFAULT_RATES,
  DOCUMENT_CASES,
  type ForecastPoint,
  LONG_RUN,
  paybackOf,
  savedInDocument,
  savingAt,
  type WorkRates,
  type Worth,
  worthOf,
} from "../../../src/model/forecast.ts";
import { gainedShare, type ListView } from "../../../src/workbench/lists/model.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { stored } from "../state/observable.ts";
import { Field, Table } from "../ui/index.ts";
import { forecastMessages } from "./forecast-messages.ts";

const RATES = ["wordsPerHour", "price", "currency", "sureCost", "nearCost"] as const;
type RateName = (typeof RATES)[number];

const typedRates = stored<Partial<Record<RateName, string>>>("forecast-rates", {});

/** Undefined for what is empty or cannot be meant. */
function rateOf(name: RateName, typed = ""): number | undefined {
  const value = /^\s*\d+(?:[.,]\d*)?\s*$/.test(typed) ? Number(typed.replace(",", ".")) : Number.NaN;
  return (name.endsWith("Cost") ? value <= 100 : value > 0) ? value : undefined;
}

export function useRates(): WorkRates {
  const typed = typedRates.use();
  const or = (name: keyof WorkRates) => rateOf(name, typed[name]) ?? DEFAULT_RATES[name]!;
  return { wordsPerHour: or("wordsPerHour"), sureCost: or("sureCost"), nearCost: or("nearCost"), price: or("price") };
}

/** Words a saving or a cost as time, with its money where a price is set. */
function useWorth(): (worth: Worth) => string {
  const t = useMessages(forecastMessages);
  const format = useFormat();
  const currency = typedRates.use().currency ?? "";
  return ({ hours, money }) => {
    const time = hours < 1 ? t.minutes(Math.round(60 * hours)) : t.hours(hours);
    return money === undefined
      ? time
      : `${time} · ${format.number(money, money < 100 ? 2 : 0)} ${currency || t.yourCurrency}`;
  };
}

export function Rates() {
  const t = useMessages(forecastMessages);
  const typed = typedRates.use();
  return (
    <fieldset className="row fields">
      <legend className="visually-hidden">{t.yourRates}</legend>
      {RATES.map((name) => (
        <Field key={name} label={t.rates[name]}>
          <input
            size={8}
            maxLength={12}
            inputMode={name === "currency" ? undefined : "decimal"}
            placeholder={name === "currency" ? undefined : DEFAULT_RATES[name]?.toString()}
            aria-invalid={name !== "currency" && !!typed[name]?.trim() && rateOf(name, typed[name]) === undefined}
            value={typed[name] ?? ""}
            onChange={({ target }) => typedRates.set({ ...typed, [name]: target.value })}
          />
        </Field>
      ))}
    </fieldset>
  );
}

/** The three figures that a decision rests on. */
export function Headlines({ point, words }: { point: ForecastPoint; words: number }) {
  const t = useMessages(forecastMessages);
  const format = useFormat();
  const rates = useRates();
  const worth = useWorth();
  const percent = (value: number): string => format.percent(value / 100, 1);
  const saving = savingAt(point, rates);
  const payback = paybackOf(point, words, rates);
  const documents = payback?.documents;
  const figures = [
    [t.takes, worth(worthOf(words, rates)), t.words(words)],
    [t.saves, percent(saving.value), t.likely(percent(saving.low), percent(saving.high))],
    documents
      ? [
          t.paysBack,
          t.afterDocuments(documents.value),
          Number.isFinite(documents.high)
            ? t.likely(format.number(documents.low), format.number(documents.high))
            : t.perhapsNever(documents.low),
        ]
      : [t.paysBack, payback ? t.afterWords(payback.words) : "–", payback ? "" : t.never],
  ];
  return (
    <dl className="card forecast forecast-headlines">
      {figures.map(([name, figure, remark]) => (
        <div key={name}>
          <dt className="field-name">{name}</dt>
          <dd className="mine-figure">{figure}</dd>
          <dd className="muted">{remark}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Cases({ cases, batch }: { cases: NonNullable<ForecastPoint["cases"]>; batch: number }) {
  const t = useMessages(forecastMessages);
  const format = useFormat();
  const rates = useRates();
  const worth = useWorth();
  const kinds = DOCUMENT_CASES.filter((kind) => cases[kind]);
  const percent = (value: number): string => format.percent(value / 100, 1);
  const range = (low: number, high: number): string => `${format.number(low, 1)}–${percent(high)}`;
  const row = (title: string, cell: (kind: CaseForecast) => string) => [
    title,
    ...kinds.map((one) => cell(cases[one]!)),
  ];
  return (
    <>
      <Table
        label={t.newDocument}
        columns={[t.newDocument, ...kinds.map((kind) => t.cases[kind])]}
        figuresFrom={1}
        rows={[
          row(t.frequency, ({ frequency }) => format.percent(frequency / 100)),
          row(t.sure, ({ sure }) => percent(sure)),
          row(t.near, ({ near }) => percent(near)),
          row(t.rest, ({ sure, near }) => percent(100 - sure - near)),
          row(t.inOne, ({ singleLow, singleHigh }) => range(singleLow, singleHigh)),
          row(t.inBatch(batch), ({ low, high }) => range(low, high)),
          row(t.inBatch(LONG_RUN * batch), ({ longLow, longHigh }) => range(longLow, longHigh)),
          row(t.length, ({ words }) => format.number(words)),
          row(t.saved, (kind) => worth(savedInDocument(kind, rates))),
        ]}
      />
      {!cases.template && <p className="muted small">{t.tooFew.template}</p>}
      {!cases.unrelated && <p className="muted small">{t.tooFew.unrelated}</p>}
    </>
  );
}

/** What the confirmed items are expected to save, against all those within the budget. */
export function Gained({ list, budget }: { list: ListView; budget: number }) {
  const t = useMessages(forecastMessages);
  const format = useFormat();
  const rates = useRates();
  const worth = useWorth();
  const { forecast, items } = list;
  if (!forecast.available) return null;
  const { gained, possible } = gainedShare(items, forecast.curve, budget, rates);
  const terms = items.filter(({ kind, state }) => kind === "term" && state === "confirmed").length;
  const length = forecast.cases?.all?.words;
  if (possible === 0) return null;
  return (
    <p className="mine-gained row small">
      <meter aria-label={t.gained} value={gained} max={possible} />
      <span>
        <strong>{t.gained}:</strong> {t.gainedOf(format.percent(gained / 100, 1), format.percent(possible / 100, 1))}
        {length && gained > 0 ? ` ${t.perDocument(worth(worthOf((length * gained) / 100, rates)))}` : ""}
        {terms > 0 && ` ${t.terms(terms)}`} <span className="muted">{t.stopAnywhere}</span>
      </span>
    </p>
  );
}
