import type { Store } from "../model/store.ts";
import { t, translated } from "../words/t.ts";

/** The `payment_method` that pays from the shopper's linked bank. */
export const BANK_PAY = "jane_pay";

type Terms = Pick<Store, "country_code" | "jane_pay_integration" | "prepayment_providers">;

/** Bank transfers reach only US accounts. */
export function reachesBanks(store: Pick<Store, "country_code">): boolean {
  return store.country_code !== "CA";
}

export function takesBankPay(store: Terms): boolean {
  const namesProvider = store.prepayment_providers.some((name) => name.toLowerCase() === "aeropay");
  return reachesBanks(store) && (store.jane_pay_integration?.enabled === true || namesProvider);
}

export function hidesBankBrand({ jane_pay_integration: setting }: Terms): boolean {
  return !setting?.enabled || setting.white_label;
}

/** Ends the way to pay of an order that the bank has paid for. */
export const PREPAID = " (prepaid)";

/** An order's way to pay, for its shopper. */
export function paymentLabel(method: string): string {
  return method.endsWith(PREPAID)
    ? t("{method} (prepaid)", { method: translated(method.slice(0, -PREPAID.length)) })
    : translated(method);
}

export function bankPayLabel(store: Terms, brandName: string): string {
  return hidesBankBrand(store) ? "Pay by bank" : brandName;
}
