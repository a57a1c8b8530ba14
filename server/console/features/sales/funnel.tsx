import type { ReactElement } from "react";
import type { SalesReport } from "../../../../core/contract/staff/reports.ts";
import { VISIT_SOURCES, type VisitSource } from "../../../../core/model/visit.ts";
import { Card } from "../../ui/page.tsx";

const STEP_NAMES: Record<VisitSource, string> = {
  menu: "Saw the menu",
  bag: "Opened a filled bag",
  checkout: "Reached checkout",
};

export function Funnel({ visits }: Pick<SalesReport, "visits">): ReactElement | null {
  const largest = Math.max(...Object.values(visits));
  if (largest === 0) return null;
  return (
    <Card title="Visitors">
      <ol className="stack" aria-label="Visitors">
        {VISIT_SOURCES.map((source) => (
          <li key={source}>
            <div className="spread">
              <span className="grow">{STEP_NAMES[source]}</span>
              <strong>{visits[source].toLocaleString("en-US")}</strong>
            </div>
            <div className="rank-bar" style={{ width: `${(100 * visits[source]) / largest}%` }} />
          </li>
        ))}
      </ol>
      <small className="muted">
        A browser counts once a day. Kiosks and shoppers who decline tracking do not.
      </small>
    </Card>
  );
}
