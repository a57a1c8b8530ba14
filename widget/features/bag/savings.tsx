import type { ReactElement } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { capNotice } from "../../../core/pricing/reasons.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { storeWord } from "../../copy/labels.ts";
import type { BagProps } from "./with-cart.tsx";

/** Which specials the savings come from, and the cash back that follows the order. */
export function Savings({ cart, store }: BagProps): ReactElement {
  const cap = cart.max_specials_per_cart_hit ? cart.max_specials_per_cart : null;
  const cashBack = cart.pos_cart.cash_back;
  return (
    <>
      {cart.applied_specials.length > 0 && (
        <div className="callout applied-specials">
          <strong>{storeWord(store, "specials", "Specials")} applied</strong>
          <ul>
            {cart.applied_specials.map(({ id, title, amount }) => (
              <li key={id}>
                <span>{calmTitle(title)}</span>
                <span>−{formatMoney(amount)}</span>
              </li>
            ))}
          </ul>
          {cap !== null && <p className="muted">{capNotice(cap)}</p>}
        </div>
      )}
      {cashBack > 0 && (
        <div className="callout">
          <strong>{formatMoney(cashBack)} Cash Back</strong>
          <p className="muted">
            Brands pay this after your order, so it is not in your total. Sign in for eligibility.
          </p>
        </div>
      )}
    </>
  );
}
