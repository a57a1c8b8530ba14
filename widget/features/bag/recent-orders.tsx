import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { profile } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { placedOrders } from "../../state/placed-orders.ts";

/** A guest has no history, so this is their way back to a receipt. */
export function RecentOrders(): ReactElement | null {
  const orders = profile().isShared ? [] : placedOrders();
  if (orders.length === 0) return null;
  return (
    <p className="recent-orders">
      {orders.map(({ uuid, id }, index) => (
        <Link key={uuid} className="text-link" href={`${PATHS.receipt}/${uuid}`}>
          {index === 0 ? t("View your last order") : id ? t("Order #{id}", { id }) : t("Earlier order")}
        </Link>
      ))}
    </p>
  );
}
