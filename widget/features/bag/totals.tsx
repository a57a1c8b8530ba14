import { Fragment, type ReactElement, type ReactNode } from "react";
import type { Cart, PosCart } from "../../../core/contract/cart-shapes.ts";
import { type Dollars, formatMoney } from "../../../core/model/money.ts";
import { taxLabel } from "../../../core/rules/tax-label.ts";
import { messages, t } from "../../../core/words/t.ts";
import { type Arm, armOf } from "../../state/ab-tests.ts";
import { useIsRepricing, usePendingChoice } from "../../state/cart-changes.ts";
import { cashBackName } from "../../state/page.ts";

const FEE_LABELS: Record<Arm, string> = messages({ off: "Service fee", on: "Platform fee" });

const placeholder = (): ReactElement => (
  <span className="placeholder skeleton">
    <span className="unseen">{t("Updating")}</span>
  </span>
);

/** A cart or a placed order. */
type Priced = Pick<Cart, "pos_cart" | "delivery_address" | "reservation_mode"> &
  Partial<Pick<Cart, "delivery">>;

function row(label: ReactNode, value: ReactNode, className?: string): ReactElement {
  return (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function signed(amount: Dollars): string {
  return (amount < 0 ? "−" : "") + formatMoney(Math.abs(amount) as Dollars);
}

function deliveryFee({ pos_cart, delivery_address, delivery }: Priced): string {
  if (!delivery_address || delivery?.can_deliver === false) return t("Enter address");
  return pos_cart.delivery_fee > 0 ? formatMoney(pos_cart.delivery_fee) : t("Free");
}

/** Every row that leads up to the total. */
export function Breakdown({ of: priced }: { of: Priced }): ReactElement {
  const totals = priced.pos_cart;
  const nextMode = usePendingChoice().reservation_mode;
  const isDelivery = (nextMode ?? priced.reservation_mode) === "delivery";
  return (
    <dl className="totals" aria-busy={useIsRepricing()}>
      {row(t("Subtotal"), formatMoney(totals.item_total))}
      {totals.discount_total > 0 && row(t("Savings"), `−${formatMoney(totals.discount_total)}`, "saving")}
      {totals.reward_total > 0 && row(t("Rewards"), `−${formatMoney(totals.reward_total)}`, "saving")}
      {totals.service_fee > 0 &&
        row(
          <>
            {FEE_LABELS[armOf("feeLabel")]}
            <small>
              {totals.cash_back > 0
                ? t("Covers online ordering and {name} services", { name: cashBackName() })
                : t("Covers online ordering")}
            </small>
          </>,
          nextMode ? placeholder() : formatMoney(totals.service_fee),
        )}
      {isDelivery && row(t("Delivery fee"), nextMode ? placeholder() : deliveryFee(priced))}
      {totals.taxes.map((tax) => (
        <Fragment key={taxLabel(tax)}>{row(taxLabel(tax), formatMoney(tax.amount))}</Fragment>
      ))}
      {totals.tip_amount > 0 &&
        row(isDelivery ? t("Delivery tip") : t("Tip"), formatMoney(totals.tip_amount))}
      {totals.rounding_amount !== 0 && row(t("Cash rounding"), signed(totals.rounding_amount))}
    </dl>
  );
}

export function Total({ totals, label }: { totals: PosCart; label: string }): ReactElement {
  return (
    <dl className="total" aria-busy={useIsRepricing()}>
      {row(totals.tax_included ? t("{label} (tax included)", { label }) : label, formatMoney(totals.total))}
    </dl>
  );
}
