import type { SpecialType } from "../../model/special.ts";
import type { DealMaker } from "../deal.ts";
import { bulkPricing } from "./bulk-pricing.ts";
import { bundle } from "./bundle.ts";
import { cartTotal } from "./cart-total.ts";
import { product } from "./product.ts";
import { qualifiedGroup } from "./qualified-group.ts";
import { spendingThreshold } from "./spending-threshold.ts";

export const DEAL_MAKERS: Record<SpecialType, DealMaker> = {
  product,
  bundle,
  bulk_pricing: bulkPricing,
  qualified_group: qualifiedGroup,
  cart_total: cartTotal,
  spending_threshold: spendingThreshold,
};
