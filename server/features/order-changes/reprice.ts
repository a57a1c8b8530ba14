import { percentOf } from "../../../core/model/money.ts";
import { groupOf } from "../../../core/model/special-types.ts";
import type { Instant } from "../../../core/model/time.ts";
import { priceCart } from "../../../core/pricing/price-cart.ts";
import type { PricedCart, PricingInput, Reward } from "../../../core/pricing/types.ts";
import { BANK_PAY } from "../../../core/rules/bank-pay.ts";
import { ApiError } from "../../api-error.ts";
import type { OrderContents, OrderTerms } from "../../db/stored/order-edits.ts";
import type { SoldLine, StaffFlag } from "../../db/stored/orders.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { type BagLine, type PricedBag, priceBag } from "../carts/bag.ts";
import { groupFlags } from "../carts/group-choice.ts";
import { presentTotals } from "../carts/present.ts";
import { sharesOf } from "../cash-back/ledger.ts";
import { repeatedCodeFlags } from "../checkout/once-only-codes.ts";
import { priceFlags } from "../checkout/record-order.ts";
import { saleOf } from "../checkout/sale.ts";
import { offersIn, standingTerms } from "../checkout/terms.ts";
import { loadProducts } from "../menu/queries.ts";
import { paymentOf } from "../payments/settle.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { subtotalBesideRewards } from "../rewards/bag-rewards.ts";
import { rewardsOnOrder } from "../rewards/order-rewards.ts";
import { joinOffers, type Offers, offersFor } from "./agreed-offers.ts";
import { guessOffers } from "./guessed-offers.ts";
import { findItem, type Wanted } from "./lines.ts";

export interface Repriced {
  bag: PricedBag;
  contents: OrderContents;
  /** The titles of specials whose terms had to be estimated. */
  guessed: string[];
}

type OrderReward = Awaited<ReturnType<typeof rewardsOnOrder>>[number];

const PRICE_FLAGS: readonly StaffFlag["code"][] = [
  "best_price_unproven",
  "check_group_document",
  "code_used_before",
];

/** Prices `wanted` as a bag of the order's shopper is priced today, but at the order's own prices, offers and fees. */
export async function reprice(
  db: Db,
  order: ReservationRow,
  before: OrderContents,
  wanted: Wanted[],
  now: Instant,
): Promise<Repriced> {
  const cart = await cartOf(db, order);
  const cartLines = wanted.map(({ product_id, price_id: weight, count }) => ({ product_id, weight, count }));
  const today = await priceBag(db, cart, now, undefined, cartLines);
  const redeemed = await rewardsOnOrder(db, order.id);
  const standing = before.terms ?? standingTerms(today.store, cart, { ...today.rewards, applied: redeemed });

  const price = (lines: BagLine[], own: Offers): PricedCart => {
    const input = agreedInput(today, before, standing, own, lines);
    return priceCart({ ...input, rewards: rewardsThatFit(input, redeemed, standing) });
  };
  const { offers, guessed } = before.terms
    ? { offers: before.terms, guessed: [] }
    : await guessOffers(db, order, before, async (offers) =>
        price(await bagLines(db, today, before.lines, before.lines), offers),
      );

  const lines = await bagLines(db, today, before.lines, wanted);
  const priced = price(lines, offers);
  const special = priced.applied.find((it) => groupOf(it.special))?.special;
  const group = special && groupOf(special);
  const chosen = special && group ? { special, group, refusal: null } : undefined;
  const bag = { ...today, lines, priced, groups: { options: [], chosen } };

  const sale = saleOf(bag);
  const held = cart.payment_method === BANK_PAY ? ((await paymentOf(db, order))?.amount ?? 0) : Infinity;
  const contents: OrderContents = {
    lines: sale.lines.map((line) => asNamedBefore(line, before.lines)),
    specials: sale.specials,
    rewards: priced.rewards,
    cash_back: sharesOf(priced),
    totals: presentTotals(bag),
    balance_due: Math.max(0, priced.totals.total - held),
    flags: [
      ...before.flags.filter(({ code }) => !PRICE_FLAGS.includes(code)),
      ...groupFlags(bag),
      ...priceFlags(bag),
      ...(await repeatedCodeFlags(db, bag, order, order.id)),
    ],
    slot: before.slot,
    terms: { ...standing, ...joinOffers(offers, offersIn(priced)) },
  };
  return { bag, contents, guessed: guessed.map(({ title }) => title) };
}

/** It still has the shopper's code, group and way to pay. */
async function cartOf(db: Db, order: ReservationRow): Promise<CartRow> {
  const cart = await db
    .selectFrom("carts")
    .selectAll()
    .where("id", "=", order.cart_id)
    .executeTakeFirstOrThrow();
  return { ...cart, delivery_address: order.delivery_address, customer_type: order.customer_type };
}

/** A line that the order has keeps its price, even off the menu. Anything more must be on sale today. */
async function bagLines(
  db: Db,
  today: PricedBag,
  sold: SoldLine[],
  wanted: readonly Wanted[],
): Promise<BagLine[]> {
  const products = await loadProducts(
    db,
    today.store.id,
    wanted.map((line) => line.product_id),
  );
  return wanted.map((line): BagLine => {
    const { product_id, price_id: weight, count } = line;
    const [product, old] = [products.get(product_id), findItem(sold, line)];
    const onSale = today.lines.find((it) => it.product.id === product_id && it.weight === weight);
    if (!product) throw new ApiError("product_not_found", `There is no product ${product_id}.`);
    if (count > (old?.count ?? 0) && (!onSale || product.sold_out)) {
      throw new ApiError(
        "quantity_unavailable",
        `${product.name} is not for sale to this order${weight === "each" ? "" : " in that weight"}.`,
      );
    }
    const price = old?.unit_price ?? onSale?.price ?? 0;
    return { product, weight, count, price, offer: { weight, price, stock: null, max_cart_quantity: null } };
  });
}

function agreedInput(
  { input, cart }: PricedBag,
  before: OrderContents,
  standing: Omit<OrderTerms, keyof Offers>,
  own: Offers,
  lines: BagLine[],
): PricingInput {
  const offers = offersFor(own, input, before.lines);
  // The order's own use of a code does not count against it.
  const isOthers = (id: number): boolean => !before.specials.some((it) => it.special_id === id);
  return {
    ...input,
    store: { ...input.store, ...standing.store, tips_enabled: true },
    lines,
    specials: offers.specials,
    brandSpecials: offers.brand_specials,
    groupSpecialId: cart.group_special_id,
    codeUses: new Map([...(input.codeUses ?? [])].filter(([id]) => isOthers(id))),
    usedSpecialIds: input.usedSpecialIds?.filter(isOthers),
    // Delivery that was free stays free when the shop is short of something.
    deliveryFee: before.totals.delivery_fee,
    tip: before.totals.tip_amount,
    tipPercent: 0,
    paymentFee: standing.payment_fee,
    paysCash: standing.pays_cash,
  };
}

/** As in a bag, earliest first, and none is spent on less than it is worth. */
function rewardsThatFit(
  input: PricingInput,
  redeemed: OrderReward[],
  { reward_percents }: Pick<OrderTerms, "reward_percents">,
): Reward[] {
  if (redeemed.length === 0) return [];
  const subtotal = subtotalBesideRewards(input);
  let left = subtotal;
  return redeemed.flatMap(({ id, crm_reward_id, amount: fixed }) => {
    const percent = reward_percents[crm_reward_id];
    const amount = percent === undefined ? fixed : percentOf(subtotal, percent);
    if (amount === 0 || amount > left) return [];
    left -= amount;
    return { id, amount };
  });
}

/** The menu may have renamed it since. */
function asNamedBefore(line: SoldLine, before: SoldLine[]): SoldLine {
  const { name, translations, brand, amount } = findItem(before, line) ?? line;
  return { ...line, name, translations, brand, amount };
}
