/** A row of headline figures. */
export function Figures({ figures }: { figures: readonly [name: string, value: string, note?: string][] }) {
  return (
    <dl className="me-figures">
      {figures.map(([name, value, note]) => (
        <div className="card" key={name}>
          <dt className="muted">{name}</dt>
          <dd className="me-value">{value}</dd>
          {note && <dd className="muted small">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** A share from 0 to 1, beside its figure. */
export function Bar({ share, children }: { share: number; children: string }) {
  return (
    <div className="me-share">
      <span className="number">{children}</span>
      <span className="me-bar">
        <span style={{ width: `${100 * Math.max(0, share)}%` }} />
      </span>
    </div>
  );
}
