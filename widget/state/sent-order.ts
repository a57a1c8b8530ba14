import { atom, type WritableAtom } from "nanostores";
import { DAY } from "../../core/model/time.ts";
import { t } from "../../core/words/t.ts";
import { acceptCart, bagKey, cartUuid } from "./bag.ts";
import { notify } from "./notices.ts";
import { readStored, writeStored } from "./storage.ts";

/** Long enough for an order that is collected late; after that a shared browser should not offer it. */
export const KEEP_MS = 3 * DAY;

/** An order that has had no answer, and may have gone through. It holds nothing personal. */
export interface SentOrder {
  uuid: string;
  cartId: number;
  checkout_key: string;
  sentAt: number;
  coupon?: string | undefined;
  hasLateChange?: boolean;
}

/** How the search for such an order stands. Until it is over, its bag must not be called empty. */
export const $orderSearch: WritableAtom<"none" | "busy" | "failed"> = atom("none");

export function sentOrderKey(): string {
  return `${bagKey()}-sent-order`;
}

export function sentOrder(): SentOrder | null {
  const sent = readStored<SentOrder>(sentOrderKey());
  return sent && Date.now() - sent.sentAt < KEEP_MS ? sent : null;
}

/** A change was refused because the cart is gone. The shopper hears of it on the receipt, or else at once. */
export function noteLateChange(): void {
  const sent = sentOrder();
  if (sent?.uuid === cartUuid()) writeStored(sentOrderKey(), { ...sent, hasLateChange: true });
  else notify(t("This bag has been ordered or has expired, so your change was not made."));
  acceptCart(null);
}
