import type { ReactElement } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { paymentLabel } from "../../../core/rules/bank-pay.ts";
import { t } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { $placed } from "../../state/placed-orders.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { LegalNotice } from "../common/legal-notice.tsx";
import { resetKiosk } from "./kiosk-state.ts";
import { useIdleReset } from "./use-idle.ts";

const SHOWN_SECONDS = 30;

export function ThanksScreen(): ReactElement {
  const order = $placed.get();
  const left = useIdleReset(SHOWN_SECONDS);
  useScreen({ title: t("Thank you") });
  return (
    <main className="kiosk-screen">
      <span className="emblem solid">
        <Icon name="check" />
      </span>
      <h1 tabIndex={-1}>
        {order ? t("Thank you, {firstName}", { firstName: order.customer.firstName }) : t("Thank you")}
      </h1>
      {order && (
        <p className="kiosk-ticket">
          {t("Your order number")} <strong>#{order.id}</strong> {formatMoney(order.amount)} ·{" "}
          {paymentLabel(order.payment_method)}
        </p>
      )}
      {order?.waiting && (
        <p>{t("Staff must accept this order first. Your items are not held until they do.")}</p>
      )}
      <p>{t("Pay and collect at the counter. Please have your ID ready.")}</p>
      <button type="button" className="button primary" onClick={resetKiosk}>
        {t("Done")}
      </button>
      <small role="timer">
        {t("This screen clears in {count, plural, one {# second} other {# seconds}}.", { count: left })}
      </small>
      <LegalNotice store={page().store} />
    </main>
  );
}
