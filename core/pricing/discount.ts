import { type Cents, percentOf } from "../model/money.ts";
import type { Discount } from "../model/special.ts";

/** What a discount takes off a price: never more than the price, and never a surcharge. */
export function amountOff(discount: Discount, price: Cents): Cents {
  switch (discount.discount_type) {
    case "percent":
      return percentOf(price, discount.discount_percent ?? 0);
    case "dollar_amount":
      return Math.min(price, discount.discount_dollar_amount ?? 0);
    case "target_price":
      return Math.max(0, price - (discount.discount_target_price ?? price));
  }
}

/** The percentage or the cents that come off an order. An order has no target price. */
export function orderDiscountSize(discount: Discount): number {
  const { discount_type: type, discount_percent, discount_dollar_amount } = discount;
  return type === "target_price"
    ? 0
    : ((type === "percent" ? discount_percent : discount_dollar_amount) ?? 0);
}
