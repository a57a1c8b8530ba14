import { type CustomerType, customerTypeAt, servedTypes } from "../../../core/model/customer-type.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Blocker } from "../../../core/rules/checkout-blockers.ts";
import { localized } from "../../../core/words/localized.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { CartRow } from "../../db/tables.ts";

/** The cart for whom the shopper says that it is. Saying nothing changes nothing. */
export function withCustomerType(
  store: Store,
  cart: CartRow,
  said: CustomerType | null | undefined,
): CartRow {
  if (said === undefined || said === null) return cart;
  if (servedTypes(store).includes(said)) return { ...cart, customer_type: said };
  const named = { store: store.name };
  throw new ApiError(
    "customer_type_unavailable",
    said === "medical"
      ? t("{store} does not take medical orders.", named)
      : t("{store} sells to medical patients only.", named),
  );
}

export function patientsOnly(store: Store, cart: CartRow, product: Product | undefined): Blocker | null {
  if (!product?.visible || !product.medical_only || customerTypeAt(store, cart.customer_type) === "medical")
    return null;
  return {
    code: "medical_only",
    message: t("{product} is sold to medical patients only.", { product: localized(product).name }),
  };
}
