import { Notice } from "../../ui/states.tsx";
import { DownloadButton } from "../common/download-button.tsx";
import { useEveryStore } from "../common/stores-field.tsx";
import { KIND_NAMES, MODE_NAMES } from "../common/words.ts";
import type { RankedRow } from "./ranking.tsx";
import "./sales.css";
import { type ReactElement, useState } from "react";
import type { SalesReport } from "../../../../core/contract/staff/reports.ts";
import { formatMoney, toCents, toDollars } from "../../../../core/model/money.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { dayOf, plural } from "../../ui/format.ts";
import { Card, Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { DayChart } from "./day-chart.tsx";
import { Funnel } from "./funnel.tsx";
import { lastDays, PeriodPicker } from "./period-picker.tsx";
import { Ranking } from "./ranking.tsx";

export function SalesScreen(): ReactElement {
  const { params, store } = useShop();
  const today = dayOf(Date.now(), store.time_zone_identifier);
  const [period, setPeriod] = useState(lastDays(30, today));
  const { stores, choice } = useEveryStore();
  const query = { ...period, stores };
  const report = useQuery("GET /staff/stores/:store_id/sales", { params, query });
  const dates = `${period.from}-to-${period.to}`;

  return (
    <Page
      title="Sales"
      description="Goods after specials. Cancelled and rejected orders are left out."
      wide
      actions={
        <>
          {choice}
          <DownloadButton
            name={`orders-${dates}.csv`}
            read={() => api("GET /staff/stores/:store_id/orders.csv", { params, query })}
          >
            Export orders
          </DownloadButton>
          <DownloadButton
            name={`order-lines-${dates}.csv`}
            read={() => api("GET /staff/stores/:store_id/order_lines.csv", { params, query })}
          >
            Export lines
          </DownloadButton>
        </>
      }
    >
      <PeriodPicker today={today} value={period} onChange={setPeriod} />
      <Loaded query={report}>
        {(sales) => (
          <>
            {sales.left_out.length > 0 && (
              <Notice>Left out, because they sell in another currency: {sales.left_out.join(", ")}.</Notice>
            )}
            <Report {...sales} />
            <Funnel visits={sales.visits} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Report(report: SalesReport): ReactElement {
  const { totals, completed, open, by_day, by_product, by_campaign, by_special, by_tax } = report;
  if (totals.orders === 0) {
    return (
      <Card>
        <Empty icon="chart" title="No sales in this period">
          Choose other dates, or come back after your next order.
        </Empty>
      </Card>
    );
  }
  const figures = {
    Sales: formatMoney(totals.sales),
    Orders: totals.orders.toLocaleString("en-US"),
    "Average order": formatMoney(toDollars(toCents(totals.sales / totals.orders))),
    "With tax, fees and tips": formatMoney(totals.total),
  };
  return (
    <>
      <dl className="figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="card">
            <dt className="muted">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">
        Completed: <strong>{formatMoney(completed.sales)}</strong> from {plural(completed.orders, "order")}.
        Still open: <strong>{formatMoney(open.sales)}</strong> from {plural(open.orders, "order")}.
      </p>
      <DayChart days={by_day} />
      <div className="rankings">
        <div className="stack">
          {report.by_store.length > 1 && (
            <Ranking title="By store" rows={report.by_store.map((it) => ofOrders(it.name, it))} />
          )}
          <Ranking
            title="By product"
            rows={by_product.map(({ name, brand, sizes, sales }) => ({
              name,
              detail: [
                brand,
                `${sizes.map(({ size, units }) => (size ? `${units} × ${size}` : units)).join(", ")} sold`,
              ],
              amount: sales,
            }))}
          />
          <Ranking title="By brand" rows={report.by_brand.map((it) => ofUnits(it.brand ?? "No brand", it))} />
        </div>
        <div className="stack">
          <Ranking
            title="By category"
            rows={report.by_category.map((it) => ofUnits(KIND_NAMES[it.kind], it))}
          />
          <Ranking
            title="By type of order"
            rows={report.by_mode.map((it) => ofOrders(MODE_NAMES[it.mode], it))}
          />
          <Ranking
            title="By campaign"
            rows={by_campaign.map(({ source, medium, campaign, orders, sales }) => ({
              name: campaign ?? source ?? "No campaign",
              detail: [campaign && source, medium, plural(orders, "order")],
              amount: sales,
            }))}
          />
          <Ranking title="Taxes charged" rows={by_tax.map((tax) => ({ ...tax, detail: [] }))} />
          <Ranking
            title="Savings by special"
            rows={by_special.map(({ title, orders, discounts }) => ({
              name: title,
              detail: [plural(orders, "order")],
              amount: discounts,
            }))}
          />
        </div>
      </div>
    </>
  );
}

function ofOrders(name: string, { orders, sales }: SalesReport["open"]): RankedRow {
  return { name, detail: [plural(orders, "order")], amount: sales };
}

function ofUnits(name: string, { units, sales }: Omit<SalesReport["by_brand"][number], "brand">): RankedRow {
  return { name, detail: [`${units.toLocaleString("en-US")} sold`], amount: sales };
}
