import type { ReactElement } from "react";
import type { PosCart } from "../../../core/contract/cart-shapes.ts";
import { type Dollars, formatMoney } from "../../../core/model/money.ts";

interface TotalsProps {
  totals: PosCart;
  totalLabel: string;
  isUpdating?: boolean;
}

export function Totals({ totals, totalLabel, isUpdating = false }: TotalsProps): ReactElement {
  const row = (label: string, amount: Dollars, className?: "saving" | "total"): ReactElement => (
    <div className={className}>
      <dt>{label}</dt>
      <dd>
        {className === "saving" && "−"}
        {formatMoney(amount)}
      </dd>
    </div>
  );
  const addsTax = !totals.tax_included;
  return (
    <dl className="totals" aria-busy={isUpdating}>
      {row("Subtotal", totals.item_total)}
      {totals.discount_total > 0 && row("Savings", totals.discount_total, "saving")}
      {addsTax && totals.store_tax > 0 && row("Local tax", totals.store_tax)}
      {addsTax && totals.sales_tax > 0 && row("Sales tax", totals.sales_tax)}
      {row(addsTax ? totalLabel : `${totalLabel} (tax included)`, totals.total, "total")}
    </dl>
  );
}
