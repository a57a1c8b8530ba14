import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import type { CustomerType } from "../../../core/model/customer-type.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { limitReport, roomFor } from "../../../core/rules/cart-limits.ts";
import { limitLabel } from "../../../core/rules/limit-words.ts";
import { t, translated } from "../../../core/words/t.ts";
import { findLine } from "../../state/bag-lines.ts";
import type { Allowance } from "./use-allowance.ts";

export function allowanceOf(
  store: PublicStore,
  cart: Cart | null,
  customerType: CustomerType,
  product: MenuProduct,
  weight: Weight,
): Allowance | undefined {
  const { usage } = cart?.limit_report ?? limitReport(store, { customerType }, []);
  const { limit, units } = roomFor(store, usage, product, weight);
  if (!limit) return undefined;
  return {
    most: units + (findLine(cart, product.id, weight)?.count ?? 0),
    reason: t("The {group} limit is {limit}.", {
      group: translated(limit.product_group_name),
      limit: limitLabel(limit),
    }),
  };
}
