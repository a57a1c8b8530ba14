import type { ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { amountLabel } from "../../../core/rules/cart-limits.ts";

/** What is left of each legal allowance that the bag draws on. */
export function LimitMeters({ cart }: { cart: Cart }): ReactElement | null {
  const used = cart.limit_report.usage.filter((it) => it.limit_unit_total > 0);
  if (used.length === 0) return null;
  return (
    <ul className="limits">
      {used.map(
        ({
          rule,
          product_group_name: group,
          limit_unit: unit,
          limit_value: limit,
          limit_unit_total: total,
          remaining,
          over,
        }) => {
          const left = remaining > 0 ? `${amountLabel(remaining, unit)} left` : "Limit reached";
          const figures = `${amountLabel(total, unit)} of ${amountLabel(limit, unit)} · ${over ? "Over the limit" : left}`;
          return (
            <li key={rule} className={over ? "over" : undefined}>
              <strong>{group} limit</strong>
              <span>{figures}</span>
              <meter aria-label={`${group} limit`} aria-valuetext={figures} max={limit} value={total} />
            </li>
          );
        },
      )}
    </ul>
  );
}
