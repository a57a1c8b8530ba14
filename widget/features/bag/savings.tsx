import type { ReactElement } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { capNotice } from "../../../core/pricing/reasons.ts";
import { t } from "../../../core/words/t.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { storeWord } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { CashBackPromo } from "../cash-back/promo.tsx";

/** Which specials the savings come from, and the cash back that follows the order. */
export function Savings({
  cart,
  store,
  promo = "cart",
}: BagProps & { promo?: "cart" | "checkoutSummary" }): ReactElement {
  const cap = cart.max_specials_per_cart_hit ? cart.max_specials_per_cart : null;
  return (
    <>
      {cart.applied_specials.length > 0 && (
        <div className="callout applied-specials">
          <strong>
            {t("{specials} applied", { specials: storeWord(store, "specials", t("Specials")) })}
          </strong>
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
      <CashBackPromo variant={promo} amount={cart.pos_cart.cash_back} />
    </>
  );
}
