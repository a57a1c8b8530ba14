import { exportOrders, getSales } from "../../../../core/contract/staff/reports.ts";
import { type Route, route } from "../../../http/route.ts";
import { requireStore } from "../../stores/queries.ts";
import { orderExport } from "./order-export.ts";
import { readPeriod } from "./period.ts";
import { salesReport } from "./sales.ts";

export const reportRoutes: Route[] = [
  route(getSales, async ({ params, query }, { db, now }) => {
    const store = await requireStore(db, params.store_id);
    return salesReport(db, store.id, readPeriod(query, store, now()));
  }),

  route(exportOrders, async ({ params, query }, { db, now }) => {
    const store = await requireStore(db, params.store_id);
    const period = readPeriod(query, store, now());
    return {
      content: await orderExport(db, store, period),
      contentType: "text/csv; charset=utf-8",
      filename: `orders-${period.from}-to-${period.to}.csv`,
    };
  }),
];
