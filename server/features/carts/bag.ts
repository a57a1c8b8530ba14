import { type CustomerType, customerTypeAt } from "../../../core/model/customer-type.ts";
import type { DeliveryAddress, Destination } from "../../../core/model/fulfilment.ts";
import { asSoldTo, type Offer, type Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Line, PricedCart, PricingInput } from "../../../core/pricing/types.ts";
import { type LimitReport, limitReport } from "../../../core/rules/cart-limits.ts";
import { type Blocker, checkoutBlockers } from "../../../core/rules/checkout-blockers.ts";
import { checkDelivery, type DeliveryCheck, findArea } from "../../../core/rules/delivery.ts";
import { cappedFor, findOffer, maxQuantity, type StockLine } from "../../../core/rules/quantity.ts";
import type { Shortage } from "../../../core/rules/shortage.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import { localized } from "../../../core/words/localized.ts";
import { t } from "../../../core/words/t.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { segmentIdsOf } from "../accounts/users.ts";
import { loadBrandSpecials, runningBrandSpecials } from "../cash-back/brand-specials.ts";
import { type HandOver, loadAllowance } from "../limits/allowance.ts";
import { loadProducts, loadSpecials } from "../menu/queries.ts";
import { withRoundingGate } from "../operator-settings/rounding-gate.ts";
import { openSlots } from "../reservations/open-slots.ts";
import { type BagRewards, priceWithRewards } from "../rewards/bag-rewards.ts";
import { requireStore } from "../stores/queries.ts";
import { type GroupChoice, judgeGroups } from "./group-choice.ts";
import { paymentFee, paysCash, takesTips } from "./payment.ts";
import { countCodeUses, usedByShopper } from "./promo-codes.ts";
import { addressOf, type CartLine, readLines } from "./queries.ts";
import { rememberSearch } from "./search-memory.ts";

export interface BagLine extends Line {
  product: Product;
  offer: Offer;
}

/** A cart priced against the menu as it is now. */
export interface PricedBag {
  cart: CartRow;
  store: Store;
  customerType: CustomerType;
  /** The lines that still have a price, in the same order as `priced.lines`. */
  lines: BagLine[];
  unavailable: (CartLine & Shortage)[];
  address: DeliveryAddress | null;
  /** Null unless the mode is delivery and the place is known. */
  delivery: DeliveryCheck | null;
  /** What it was priced by, before a group or rewards. */
  input: PricingInput;
  priced: PricedCart;
  groups: GroupChoice;
  rewards: BagRewards;
}

/** A priced cart, and what stands between it and an order. */
export interface Bag extends PricedBag {
  limits: LimitReport;
  slots: Slot[];
  blockers: Blocker[];
}

/** Reads the database rather than the menu cache, so inside a transaction it sees what it will charge. */
export async function priceBag(
  db: Db,
  cart: CartRow,
  now: Instant,
  place?: Destination,
  inPlaceOfItsLines?: CartLine[],
): Promise<PricedBag> {
  const store = await requireStore(db, cart.store_id);
  const customerType = customerTypeAt(store, cart.customer_type);
  const { lines, unavailable } = await matchLines(
    db,
    store,
    inPlaceOfItsLines ?? (await readLines(db, cart.id)),
    cart,
  );
  const specials = await loadSpecials(db, store.id);

  const mode = cart.reservation_mode;
  const address = addressOf(cart);
  const destination = place ?? address;
  const delivery = mode === "delivery" && destination ? checkDelivery(store, destination) : null;
  const input: PricingInput = {
    store: await withRoundingGate(db, store),
    lines,
    specials,
    customerType,
    mode,
    now,
    segmentIds: await segmentIdsOf(db, cart.user_id, store.id),
    promoCode: cart.promo_code,
    usedSpecialIds: await usedByShopper(db, cart, specials),
    codeUses: await countCodeUses(db, cart, specials),
    brandSpecials: runningBrandSpecials(await loadBrandSpecials(db, store), store, now),
    deliveryFee: delivery?.fee ?? 0,
    taxRates: delivery && destination ? findArea(store, destination) : undefined,
    ...(takesTips(store, mode) && { tip: cart.tip, tipPercent: cart.tip_percent ?? 0 }),
    paymentFee: paymentFee(store, cart),
    paysCash: paysCash(store, cart),
    searches: rememberSearch,
  };
  const groups = await judgeGroups(db, cart, input);
  const groupSpecialId = groups.chosen?.special.id;
  const { priced, rewards } = await priceWithRewards(db, cart, { ...input, groupSpecialId });
  return { cart, store, customerType, lines, unavailable, address, delivery, groups, rewards, input, priced };
}

export async function loadBag(db: Db, cart: CartRow, now: Instant, handOver?: HandOver): Promise<Bag> {
  return checkBag(db, await priceBag(db, cart, now), now, handOver);
}

export async function checkBag(db: Db, bag: PricedBag, now: Instant, handOver: HandOver = {}): Promise<Bag> {
  const { store, lines, unavailable, delivery } = bag;
  const mode = bag.cart.reservation_mode;
  const slots = mode === "kiosk" ? [] : await openSlots(db, store, mode, now, delivery);
  const slot = slots.find(({ from }) => from === handOver.at) ?? slots[0];
  const allowance = await loadAllowance(db, store, bag.cart, now, { ...handOver, at: slot?.from ?? now });
  const limits = limitReport(allowance.store, allowance.buyer, lines);
  const blockers = checkoutBlockers({
    store,
    mode,
    now,
    lineCount: lines.length || unavailable.length,
    unavailable,
    subtotal: bag.priced.totals.discountedSubtotal,
    hasSlot: slots.length > 0,
    delivery,
    limits,
  });
  return { ...bag, limits, slots, blockers };
}

export async function matchLines(
  db: Db,
  store: Store,
  cartLines: CartLine[],
  { customer_type, reservation_mode: mode }: CartRow,
): Promise<Pick<Bag, "lines" | "unavailable">> {
  const productIds = cartLines.map((line) => line.product_id);
  const products = await loadProducts(db, store.id, productIds);
  const lines: BagLine[] = [];
  const unavailable: Bag["unavailable"] = [];
  // Earlier lines come first where several are cut from one jar.
  const supplied: StockLine[] = [];
  for (const line of cartLines) {
    const stored = products.get(line.product_id);
    const product = stored && cappedFor(mode, asSoldTo(customerTypeAt(store, customer_type), stored));
    const offer = product?.visible && !store.hide_prices ? findOffer(product, line.weight) : undefined;
    const available = product && offer ? maxQuantity(product, offer, supplied) : 0;
    if (product) supplied.push({ product, weight: line.weight, count: Math.min(line.count, available) });
    if (product && offer)
      lines.push({ product, offer, weight: line.weight, price: offer.price, count: line.count });
    const cappedByMode = Boolean(offer) && product?.[`max_cart_quantity_${mode}`] === available;
    if (line.count > available)
      unavailable.push({
        ...line,
        name: product ? localized(product).name : t("A product"),
        available,
        cappedByMode,
      });
  }
  return { lines, unavailable };
}
