import { messages, useFormat } from "../i18n/index.ts";

/** A row of headline figures. */
export function Figures({ figures }: { figures: readonly [name: string, value: string, note?: string][] }) {
  return (
    <dl className="measure-figures">
      {figures.map(([name, value, note]) => (
        <div className="card" key={name}>
          <dt className="muted">{name}</dt>
          <dd className="measure-value">{value}</dd>
          {note && <dd className="muted small">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** A share from 0 to 1, beside its figure. */
export function ShareBar({ share }: { share: number }) {
  return (
    <div className="measure-share">
      <span className="number">{useFormat().percent(share)}</span>
      <span className="measure-bar">
        <span style={{ width: `${100 * Math.max(0, share)}%` }} />
      </span>
    </div>
  );
}

const namer =
  (known: Record<string, string>, internal: (band: string) => string) =>
  (item: string): string => {
    const band = `${item.replace("internal ", "").replace("-", "–")}%`;
    return known[item] ?? (item.startsWith("internal") ? internal(band) : band);
  };

/** What a band, or another item of a quote, is called on the screen. */
export const bandNames = messages({
  en: namer(
    { repetitions: "Repetitions", "no match": "No match", "sworn pages": "Sworn pages" },
    (band) => `Internal ${band}`,
  ),
  pl: namer(
    { repetitions: "Powtórzenia", "no match": "Nowe", "sworn pages": "Strony przysięgłe" },
    (band) => `Wewnętrzne ${band}`,
  ),
});
