import type { CartChoices } from "../../../core/contract/carts.ts";
import type { ReservationMode } from "../../../core/model/fulfilment.ts";
import { type Cents, formatMoney, toDollars } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import { BANK_PAY, takesBankPay } from "../../../core/rules/bank-pay.ts";
import { modeWord, paymentOptions } from "../../../core/rules/mode-settings.ts";
import { t, translated } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { CartRow } from "../../db/tables.ts";

/** Above any real tip, and below a slip of the decimal point. */
const LARGEST_TIP: Cents = 50_000;

export function takesTips(store: Store, mode: ReservationMode): boolean {
  return store.tips_enabled && store.tip_settings.some((setting) => setting.enabled_for === mode);
}

/** The cart's fields for the tip that was chosen, if one was. */
export function tipFields(
  store: Store,
  mode: ReservationMode,
  { tip_amount, tip_percent }: Pick<CartChoices, "tip_amount" | "tip_percent">,
): Partial<Pick<CartRow, "tip" | "tip_percent">> {
  if (tip_amount === undefined && tip_percent === undefined) return {};
  if (!tip_percent) return { tip: checkTip(store, mode, tip_amount ?? 0), tip_percent: null };
  if (tip_amount) throw new ApiError("tip_invalid", t("A tip is an amount or a percentage, not both."));
  checkTakesTips(store, mode);
  return { tip: 0, tip_percent };
}

function checkTakesTips(store: Store, mode: ReservationMode): void {
  if (takesTips(store, mode)) return;
  throw new ApiError(
    "tip_invalid",
    t("{store} does not take tips on {mode} orders.", { store: store.name, mode: modeWord(store, mode) }),
  );
}

function checkTip(store: Store, mode: ReservationMode, tip: Cents): Cents {
  if (tip > 0) checkTakesTips(store, mode);
  if (tip > LARGEST_TIP) {
    throw new ApiError(
      "tip_invalid",
      t("A tip can be at most {amount}.", { amount: formatMoney(toDollars(LARGEST_TIP)) }),
    );
  }
  return tip;
}

/** The method as the store spells it, if the store takes it for this mode. */
export function findPayment(store: Store, mode: ReservationMode, typed: string | null): string | undefined {
  const wanted = typed?.trim().toLowerCase();
  if (wanted === BANK_PAY && takesBankPay(store) && mode !== "kiosk") return BANK_PAY;
  return paymentOptions(store, mode).find((option) => option.toLowerCase() === wanted);
}

export function checkPayment(store: Store, mode: ReservationMode, typed: string): string {
  const method = findPayment(store, mode, typed);
  if (method) return method;
  const options = paymentOptions(store, mode)
    .map((option) => translated(option))
    .join(", ");
  throw new ApiError(
    "payment_method_unavailable",
    t("Please choose a payment method that {store} accepts: {options}.", { store: store.name, options }),
  );
}

/** Until the shopper chooses, a bag is priced for the store's first way to pay. */
export function paysCash(store: Store, { reservation_mode: mode, payment_method }: CartRow): boolean {
  const method = findPayment(store, mode, payment_method) ?? paymentOptions(store, mode)[0];
  return /\bcash\b/i.test(method ?? "");
}

export function paymentFee(store: Store, { reservation_mode: mode, payment_method }: CartRow): Cents {
  return findPayment(store, mode, payment_method) === BANK_PAY ? store.jane_pay_service_fee_amount : 0;
}
