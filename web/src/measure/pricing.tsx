import type { Breakdown } from "../../../src/quote/bands.ts";
import type { Quote } from "../../../src/quote/quote.ts";
import { download, useApi } from "../api/index.ts";
import { locale, messages, useFormat, useMessages } from "../i18n/index.ts";
import { stored } from "../state/observable.ts";
import { Button, ErrorNote, Field, Select, Table, useAction } from "../ui/index.ts";
import { bandNames } from "./figures.tsx";

const m = messages({
  en: {
    quote: "Quote",
    currency: "Currency",
    price: "Price",
    per: "Per",
    units: { word: "word", character: "character", "sworn page": "sworn page" },
    minimum: "Minimum fee",
    band: "Band",
    share: "% of the price",
    shareOf: (band: string) => `${band}: % of the price`,
    quantity: "Quantity",
    amount: "Amount",
    total: "Total",
    estimated: "Estimated total",
    isMinimum: "(minimum fee)",
    note: "An internal match gets its own rate only where you give one. No tax is added. This browser remembers your rates.",
    givePrice: "Give a price to get a quote.",
    withQuote: "Download the quote",
    without: "Download the analysis",
  },
  pl: {
    quote: "Wycena",
    currency: "Waluta",
    price: "Stawka",
    per: "Za",
    units: { word: "słowo", character: "znak", "sworn page": "stronę przysięgłą" },
    minimum: "Opłata minimalna",
    band: "Przedział",
    share: "% stawki",
    shareOf: (band) => `${band}: % stawki`,
    quantity: "Liczba",
    amount: "Kwota",
    total: "Razem",
    estimated: "Razem, szacunkowo",
    isMinimum: "(opłata minimalna)",
    note: "Dopasowanie wewnętrzne ma własną stawkę tylko wtedy, gdy ją podasz. Kwoty nie zawierają podatku. Przeglądarka zapamięta Twoje stawki.",
    givePrice: "Podaj stawkę, aby otrzymać wycenę.",
    withQuote: "Pobierz wycenę",
    without: "Pobierz analizę",
  },
});

interface Rates {
  readonly currency: string;
  readonly unit: Quote["unit"];
  readonly price: string;
  readonly minimum: string;
  readonly shares: Readonly<Record<string, string>>;
}

const kept = stored<Rates>("rates", { currency: "PLN", unit: "word", price: "", minimum: "", shares: {} });

/** As a rates file would have them. */
function ratesText({ currency, unit, price, minimum, shares }: Rates): string {
  const bands =
    unit === "sworn page"
      ? []
      : Object.entries(shares).map(([band, share]) => [band, share.trim() && `${share.replace("%", "")}%`]);
  return [["currency", currency], [`price per ${unit}`, price], ["minimum", minimum], ...bands]
    .filter(([, value]) => value!.trim())
    .map((line) => line.join(" = "))
    .join("\n");
}

export function Pricing({ id, total }: { id: string; total: Breakdown }) {
  const t = useMessages(m);
  const nameOf = useMessages(bandNames);
  const format = useFormat();
  const rates = kept.use();
  const text = rates.price.trim() ? ratesText(rates) : undefined;
  const asked = useApi<Quote>(
    `/api/analyses/${id}/quote`,
    { rates: text },
    { enabled: text !== undefined, keepPrevious: true },
  );
  const quote = text && !asked.error ? asked.data : undefined;
  const save = useAction(() => download(`/api/analyses/${id}/file`, { rates: text }));
  // A decimal string is formatted exactly, as a number would not be.
  const money = (amount: string): string =>
    new Intl.NumberFormat(locale.get(), { style: "currency", currency: quote!.currency }).format(amount as `${number}`);
  const field = (name: "currency" | "price" | "minimum") => ({
    value: rates[name],
    size: 9,
    onChange: ({ target }: { target: HTMLInputElement }) => kept.set({ ...rates, [name]: target.value }),
  });
  const internal = total.internal.filter(({ segments }) => segments > 0).map(({ band }) => `internal ${band}`);
  const items = rates.unit === "sworn page" ? ["sworn pages"] : [...total.bands.map(({ band }) => band), ...internal];
  const rowOf = (item: string) => {
    const line = quote?.lines.find((one) => one.item === item);
    const share = rates.unit !== "sworn page" && (
      <input
        aria-label={t.shareOf(nameOf(item))}
        size={5}
        inputMode="decimal"
        placeholder={internal.includes(item) ? "" : "100"}
        value={rates.shares[item] ?? ""}
        onChange={({ target }) => kept.set({ ...rates, shares: { ...rates.shares, [item]: target.value } })}
      />
    );
    return [nameOf(item), share, line ? format.number(line.quantity) : "–", line ? money(line.amount) : "–"];
  };
  return (
    <>
      <h2>{t.quote}</h2>
      <div className="row fields">
        <Field label={t.price}>
          <input {...field("price")} inputMode="decimal" />
        </Field>
        <Field label={t.currency}>
          <input {...field("currency")} maxLength={3} size={5} spellCheck={false} />
        </Field>
        <Field label={t.per}>
          <Select
            value={rates.unit}
            options={Object.entries(t.units)}
            onChange={(unit) => kept.set({ ...rates, unit })}
          />
        </Field>
        <Field label={t.minimum}>
          <input {...field("minimum")} inputMode="decimal" />
        </Field>
      </div>
      <Table
        label={t.quote}
        className="measure-quote"
        columns={[t.band, t.share, t.quantity, t.amount]}
        figuresFrom={2}
        rows={items.map(rowOf)}
      >
        <tr className="measure-total">
          <td colSpan={3}>
            {quote?.estimated ? t.estimated : t.total} {quote && quote.total !== quote.subtotal && t.isMinimum}
          </td>
          <td className="number">
            <output>{quote ? money(quote.total) : "–"}</output>
          </td>
        </tr>
      </Table>
      {text && <ErrorNote error={asked.error} />}
      <div className="row">
        <Button kind="primary" icon="download" onClick={() => save.mutate()}>
          {text ? t.withQuote : t.without}
        </Button>
        <p className="muted small measure-note">{text ? t.note : t.givePrice}</p>
      </div>
    </>
  );
}
