import { type ReactElement, useState } from "react";
import { type Dollars, formatMoney } from "../../../../core/model/money.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/page.tsx";

export interface RankedRow {
  name: string;
  detail: (string | null)[];
  amount: Dollars;
}

const FIRST_ROWS = 8;

/** A bar chart that is also a plain list: every figure is written out. */
export function Ranking({ title, rows }: { title: string; rows: RankedRow[] }): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return null;
  const largest = Math.max(...rows.map(({ amount }) => amount)) || 1;
  return (
    <Card title={title}>
      <ol className="stack" aria-label={title}>
        {(showsAll ? rows : rows.slice(0, FIRST_ROWS)).map(({ name, detail, amount }) => (
          <li key={`${name} ${detail} ${amount}`}>
            <div className="spread">
              <span className="grow">
                {name} <small className="muted">{detail.filter(Boolean).join(" · ")}</small>
              </span>
              <strong>{formatMoney(amount)}</strong>
            </div>
            <div className="rank-bar" style={{ width: `${(100 * amount) / largest}%` }} />
          </li>
        ))}
      </ol>
      {rows.length > FIRST_ROWS && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show the top ${rows.length}`}
        </Button>
      )}
    </Card>
  );
}
