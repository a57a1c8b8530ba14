import {
  exportConsents,
  exportOrderLines,
  exportOrders,
  getSales,
} from "../../../core/contract/staff/reports.ts";
import { consentExport } from "../../features/reports/consent-export.ts";
import { lineExport, orderExport } from "../../features/reports/order-export.ts";
import { readPeriod } from "../../features/reports/period.ts";
import { salesReport } from "../../features/reports/sales.ts";
import { storesAsked } from "../../features/staff/own-stores.ts";
import { type Route, route } from "../route.ts";

const CSV = "text/csv; charset=utf-8";

export const reportRoutes: Route[] = [
  route(getSales, async (request, { db, now }) => {
    const stores = await storesAsked(db, request);
    return salesReport(db, stores, await readPeriod(request.query, stores[0], now()));
  }),

  ...(
    [
      [exportOrders, orderExport, "orders"],
      [exportOrderLines, lineExport, "order-lines"],
    ] as const
  ).map(([call, write, name]) =>
    route(call, async (request, { db, now }) => {
      const stores = await storesAsked(db, request);
      const period = await readPeriod(request.query, stores[0], now());
      return {
        content: write(db, stores, period),
        contentType: CSV,
        filename: `${name}-${period.from}-to-${period.to}.csv`,
      };
    }),
  ),

  route(exportConsents, async (request, services) => {
    const { withdrawn } = request.query;
    return {
      content: consentExport(services, await storesAsked(services.db, request), Boolean(withdrawn)),
      contentType: CSV,
      filename: withdrawn ? "marketing-withdrawals.csv" : "marketing-consents.csv",
    };
  }),
];
