import type * as v from "valibot";
import type { Cart, CartProduct } from "../../../core/contract/cart-shapes.ts";
import type { Product } from "../../../core/model/product.ts";
import { profileOf } from "../../../core/model/special-types.ts";
import { minimumAges } from "../../../core/rules/ages.ts";
import { paymentOptions } from "../../../core/rules/mode-settings.ts";
import { maxQuantity } from "../../../core/rules/quantity.ts";
import { localized } from "../../../core/words/localized.ts";
import type { ChargedTotals, SoldLine } from "../../db/stored/orders.ts";
import type { Services } from "../../services.ts";
import { cashBackLabel } from "../cash-back/brand-specials.ts";
import { presentRewards } from "../rewards/bag-rewards.ts";
import { presentStore } from "../stores/present.ts";
import type { Bag, BagLine, PricedBag } from "./bag.ts";
import { presentGroups } from "./group-choice.ts";
import { findPayment, paymentFee } from "./payment.ts";
import { presentApplied, presentBundles, presentRejected } from "./present-specials.ts";
import { codeProblem } from "./promo-codes.ts";
import { changeFlags } from "./seen-savings.ts";

export type PresentedCart = v.InferInput<typeof Cart>;

/** An order keeps them, since its shopper and the staff may read different languages. */
function namesOf({ translations }: Product): SoldLine["translations"] {
  return (
    translations &&
    Object.fromEntries(Object.entries(translations).map(([language, { name }]) => [language, { name }]))
  );
}

export function presentLines({ lines, priced }: PricedBag): SoldLine[] {
  return lines.map(({ product, offer, count }, index) => {
    const pricedLine = priced.lines[index];
    if (!pricedLine) throw new Error("Pricing returned fewer lines than it was given");
    const specialId = pricedLine.units.flat()[0]?.specialId;
    const special = priced.applied.find((applied) => applied.special.id === specialId)?.special;
    return {
      id: product.id,
      product_id: product.id,
      price_id: offer.weight,
      count,
      name: localized(product).name,
      translations: namesOf(product),
      brand: product.brand,
      kind: product.kind,
      category: product.category,
      root_subtype: product.root_subtype,
      brand_subtype: product.brand_subtype,
      url_slug: product.url_slug,
      photos: product.photos.slice(0, 1),
      amount: product.amount,
      quantity_value: product.quantity_value,
      quantity_units: product.quantity_units,
      net_weight_grams: product.net_weight_grams,
      thc_dosage_milligrams: product.dosage,
      unit_price: offer.price,
      item_total: pricedLine.listTotal,
      discounted_total: pricedLine.total,
      special_id: special?.id ?? null,
      special_title: special ? localized(special).title : null,
      brand_special_id: pricedLine.cashBack?.special.id ?? null,
      brand_discount_title: pricedLine.cashBack?.special.title ?? null,
      brand_discount_label: pricedLine.cashBack && cashBackLabel(pricedLine.cashBack.special),
    };
  });
}

/** A bag's lines also say how many more could be bought. */
function presentBagLines(bag: PricedBag): v.InferInput<typeof CartProduct>[] {
  return presentLines(bag).map((line, index) => {
    const { product, offer } = bag.lines[index] as BagLine;
    const most = (it: BagLine["offer"]): number => maxQuantity(product, it, bag.lines);
    const caps = product.offers.map((it) => [`max_cart_quantity_${it.weight}`, most(it)]);
    return {
      ...line,
      inventories: product.inventories,
      max_cart_quantity: most(offer),
      ...Object.fromEntries(caps),
    };
  });
}

function presentTranslations({ lines }: PricedBag): PresentedCart["localized_products_content"] {
  const byProduct = new Map(lines.map(({ product }) => [product.id, product.translations ?? {}]));
  return [...byProduct].flatMap(([product_id, translations]) =>
    Object.entries(translations).map(([language, texts]) => ({ product_id, language, ...texts })),
  );
}

export function presentTotals({
  store,
  priced: { totals, taxes },
}: Pick<PricedBag, "store" | "priced">): ChargedTotals {
  return {
    item_total: totals.itemTotal,
    discount_total: totals.discountTotal,
    discounted_subtotal: totals.discountedSubtotal,
    reward_total: totals.rewardTotal,
    service_fee: totals.serviceFee,
    delivery_fee: totals.deliveryFee,
    store_tax: totals.storeTax,
    sales_tax: totals.salesTax,
    taxes,
    included_tax: totals.includedTax,
    tax_included: store.tax_included,
    tip_amount: totals.tip,
    rounding_amount: totals.rounding,
    total: totals.total,
    cash_back: totals.cashBack,
  };
}

export function presentSalesTax({
  store,
  priced,
}: PricedBag): Pick<PresentedCart, "sales_tax_rate" | "sales_tax_amount" | "tax_included"> {
  return {
    sales_tax_rate: priced.salesTaxRate,
    sales_tax_amount: priced.totals.salesTax,
    tax_included: store.tax_included,
  };
}

export async function presentCart(services: Services, bag: Bag): Promise<PresentedCart> {
  const { cart, store, priced } = bag;
  const { totals } = priced;
  const orderWide = priced.applied.find(({ special }) => profileOf(special).isCartDiscount);
  return {
    id: cart.id,
    uuid: cart.uuid,
    status: "pending",
    headless_v2: cart.app_mode === "headless",
    store: presentStore(store),
    reservation_mode: cart.reservation_mode,
    customer_type: bag.customerType,
    minimum_age: minimumAges(store, cart.reservation_mode)[bag.customerType],
    delivery_address: bag.address,
    delivery: bag.delivery,
    free_delivery_remaining: priced.freeDeliveryGap,
    payment_method: findPayment(store, cart.reservation_mode, cart.payment_method) ?? null,
    promo_code: cart.promo_code,
    promo_code_problem: codeProblem(priced, cart.promo_code),
    tip_percent: cart.tip_percent,
    products: presentBagLines(bag),
    localized_products_content: presentTranslations(bag),
    unavailable_products: bag.unavailable.map((line) => ({
      product_id: line.product_id,
      price_id: line.weight,
      name: line.name,
      available_count: line.available,
      capped_by_mode: line.cappedByMode,
    })),
    ...changeFlags(bag),
    ...presentGroups(bag),
    ...presentRewards(bag),
    applied_specials: presentApplied(bag),
    rejected_specials: presentRejected(bag),
    bundle_possibilities: await presentBundles(services, bag, priced.bundles),
    max_specials_per_cart: store.max_specials_per_cart,
    max_specials_per_cart_hit: priced.capHit,
    item_total: totals.itemTotal,
    product_discounts_total: totals.productDiscounts,
    cart_discount_amount: totals.cartDiscounts,
    cart_discount_special_id: orderWide?.special.id ?? null,
    group_discounts_total: totals.groupDiscounts,
    brand_discounts_total: totals.cashBack,
    brand_discounts_service_fee_total: 0,
    brand_discounts_total_with_fee: totals.cashBack,
    all_discounts_total: totals.discountTotal,
    discounted_product_total: totals.itemTotal - totals.productDiscounts,
    discounted_subtotal: totals.discountedSubtotal,
    service_fee_amount: totals.serviceFee,
    jane_pay_service_fee_amount: bag.lines.length > 0 ? paymentFee(store, cart) : 0,
    delivery_fee_amount: totals.deliveryFee,
    tip_amount: totals.tip,
    store_tax_amount: totals.storeTax,
    ...presentSalesTax(bag),
    pos_cart: presentTotals(bag),
    payment_options: paymentOptions(store, cart.reservation_mode),
    limit_report: bag.limits,
    non_resident: cart.non_resident === 1,
    checkout_blockers: bag.blockers,
  };
}
