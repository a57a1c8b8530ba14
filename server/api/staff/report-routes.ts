import { exportOrders, getSales } from "../../../core/contract/staff/reports.ts";
import { orderExport } from "../../features/reports/order-export.ts";
import { readPeriod } from "../../features/reports/period.ts";
import { salesReport } from "../../features/reports/sales.ts";
import { requireStore } from "../../features/stores/queries.ts";
import { type Route, route } from "../route.ts";

export const reportRoutes: Route[] = [
  route(getSales, async ({ params, query }, { db, now }) => {
    const store = await requireStore(db, params.store_id);
    return salesReport(db, store.id, await readPeriod(query, store, now()));
  }),

  route(exportOrders, async ({ params, query }, { db, now }) => {
    const store = await requireStore(db, params.store_id);
    const period = await readPeriod(query, store, now());
    return {
      content: orderExport(db, store, period),
      contentType: "text/csv; charset=utf-8",
      filename: `orders-${period.from}-to-${period.to}.csv`,
    };
  }),
];
