import { type ReactElement, useState } from "react";
import type { SalesReport } from "../../../../core/contract/staff/reports.ts";
import { formatMoney } from "../../../../core/model/money.ts";
import { Button } from "../../ui/button.tsx";
import { formatDay, plural } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";

type Day = SalesReport["by_day"][number];

const COLUMNS: Column<Day>[] = [
  { header: "Day", cell: ({ date }) => formatDay(date, { weekday: "short" }) },
  { header: "Orders", kind: "number", cell: ({ orders }) => orders },
  { header: "Sales", kind: "number", cell: ({ sales }) => formatMoney(sales) },
  { header: "With tax and fees", kind: "number", cell: ({ total }) => formatMoney(total) },
];

export function DayChart({ days }: { days: Day[] }): ReactElement {
  const [isTable, setTable] = useState(false);
  const [pointed, setPointed] = useState<Day | null>(null);
  const best = days.reduce((best, day) => (day.sales > best.sales ? day : best));
  const summary = `Best day: ${describe(best)}`;
  const top = axisTop(best.sales);
  const labelled = new Set([days[0], days.length > 6 ? days[days.length >> 1] : days[0], days.at(-1)]);

  return (
    <Card
      title="By day"
      description={pointed ? describe(pointed) : summary}
      actions={<Button onClick={() => setTable(!isTable)}>{isTable ? "Show chart" : "Show table"}</Button>}
    >
      {isTable ? (
        <Table label="Sales by day" columns={COLUMNS} rows={days} rowKey={({ date }) => date} />
      ) : (
        <div className="day-chart" role="img" aria-label={`Sales on each day. ${summary}`}>
          <div className="amount-axis">
            {[top, top / 2, 0].map((amount) => (
              <span key={amount}>${amount.toLocaleString("en-US")}</span>
            ))}
          </div>
          <div
            className="day-bars"
            onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(null)}
          >
            {days.map((day) => (
              <div key={day.date} onPointerEnter={() => setPointed(day)}>
                <span style={{ height: `${(100 * day.sales) / top}%` }} />
              </div>
            ))}
          </div>
          <div className="day-axis">
            {[...labelled].map((day) => day && <span key={day.date}>{formatDay(day.date)}</span>)}
          </div>
        </div>
      )}
    </Card>
  );
}

function describe({ date, sales, orders }: Day): string {
  return `${formatDay(date, { weekday: "short" })}, ${formatMoney(sales)} from ${plural(orders, "order")}`;
}

/** A round amount at or above the tallest bar, whose half is round too. */
function axisTop(tallest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(tallest, 10)));
  return unit * ([1, 2, 3, 4, 6, 8].find((count) => count * unit >= tallest) ?? 10);
}
