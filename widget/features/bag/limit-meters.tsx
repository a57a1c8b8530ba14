import type { ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { amountLabel, windowLabel } from "../../../core/rules/limit-words.ts";
import { t, translated } from "../../../core/words/t.ts";
import { choose, usePendingChoice } from "../../state/cart-changes.ts";

type Usage = Cart["limit_report"]["usage"][number];

/** What is left of each legal allowance that the bag, or an earlier order, draws on. */
export function LimitMeters({ cart }: { cart: Cart }): ReactElement | null {
  const pending = usePendingChoice();
  const used = cart.limit_report.usage.filter((it) => it.limit_unit_total + it.earlier_total > 0);
  if (used.length === 0) return null;
  return (
    <div className="limits">
      <ul>
        {used.map((usage) => (
          <Meter key={usage.rule} {...usage} />
        ))}
      </ul>
      {used.some((it) => it.non_resident_limit_value !== null) && (
        <label className="check">
          <input
            type="checkbox"
            checked={pending.non_resident ?? cart.non_resident}
            onChange={({ currentTarget }) => choose({ non_resident: currentTarget.checked })}
          />
          {t("I live in another state, so lower limits apply")}
        </label>
      )}
      <p>
        {t(
          "Purchases made in person or at other stores are not counted here, and may lower what you can buy.",
        )}
      </p>
    </div>
  );
}

function Meter({
  product_group_name,
  limit_unit: unit,
  limit_value: limit,
  window_days: days,
  ...usage
}: Usage): ReactElement {
  const total = Number((usage.limit_unit_total + usage.earlier_total).toFixed(2));
  const left =
    usage.remaining > 0
      ? t("{amount} left", { amount: amountLabel(usage.remaining, unit) })
      : t("Limit reached");
  const figures = [
    t("{amount} of {limit}", { amount: amountLabel(total, unit), limit: amountLabel(limit, unit) }),
    usage.over ? t("Over the limit") : left,
  ].join(" · ");
  const title = t("{group} limit", { group: translated(product_group_name) });
  const name = days === null ? title : `${title} ${windowLabel(days)}`;
  return (
    <li className={usage.over ? "over" : undefined}>
      <strong>{name}</strong>
      <span>{figures}</span>
      <meter aria-label={name} aria-valuetext={figures} max={limit} value={total} />
      {usage.earlier_total > 0 && (
        <p>
          {t("Includes {amount} from your earlier orders.", {
            amount: amountLabel(usage.earlier_total, unit),
          })}
        </p>
      )}
    </li>
  );
}
