import type { ReactElement } from "react";

export type Figure = [term: string, value: string | null | false];

/** A titled list of facts. Those with no value are left out, and so is a list with none. */
export function Figures({ title, rows }: { title: string; rows: Figure[] }): ReactElement | null {
  const known = rows.filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <section className="product-section">
      <h2>{title}</h2>
      <dl className="figures">
        {known.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
