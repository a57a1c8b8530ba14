import { randomUUID } from "node:crypto";
import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import type { Agreement } from "../../../core/model/store-checkout.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { searchText } from "../../db/person-search.ts";
import type { StaffFlag } from "../../db/stored/orders.ts";
import { storedAgreements, storedAttribution, storedFlags, storedTotals } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import type { Bag, PricedBag } from "../carts/bag.ts";
import { groupFlags } from "../carts/group-choice.ts";
import { presentTotals } from "../carts/present.ts";
import { saveCart } from "../carts/queries.ts";
import { recordCashBack, sharesOf } from "../cash-back/ledger.ts";
import { recordOrderConsent } from "../consent/consents.ts";
import { applyLimits } from "../limits/hold.ts";
import { announce } from "../reservations/announce.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { takeRewards } from "../rewards/order-rewards.ts";
import { holdStock } from "../stock/orders.ts";
import { attachDocuments, type DocumentSummary } from "../uploads/queries.ts";
import { contactOf } from "./customer.ts";
import { addressHash, whyWait } from "./hoarding.ts";
import { repeatedCodeFlags } from "./once-only-codes.ts";
import { patientFlags } from "./patient.ts";
import { insertSale, saleOf } from "./sale.ts";
import { recordStep } from "./steps.ts";
import { insertTerms, termsOf } from "./terms.ts";

const ATTRIBUTION_KEY =
  /^(referrer|utm_(source|medium|campaign|term|content|id)|[gd]clid|[gw]braid|(fb|tt)clid|msclkid)$/;

/** What checkout made of the request. */
export interface Terms {
  slot: Slot;
  paymentMethod: string;
  agreements: Agreement[];
  documents: DocumentSummary[];
  medicalNumber: string | null;
  /** The caller's network address, where those are counted. */
  callerAddress: string | null;
  language: string;
}

/** Writes an order that has passed every check, and takes what it holds. */
export async function recordOrder(
  db: Db,
  bag: Bag,
  request: CheckoutRequest,
  terms: Terms,
  now: Instant,
): Promise<ReservationRow> {
  const { cart } = bag;
  const mode = cart.reservation_mode;
  const contact = contactOf(request.customer);
  const address_hash = addressHash(cart, terms.callerAddress);
  const waiting_reason = await whyWait(db, bag, contact, address_hash);
  const order = await db
    .insertInto("reservations")
    .values({
      uuid: randomUUID(),
      cart_id: cart.id,
      store_id: cart.store_id,
      user_id: cart.user_id,
      status: waiting_reason ? "staff_member_review" : "verification",
      waiting_reason,
      address_hash,
      expires: 1,
      reservation_mode: mode,
      app_mode: request.app_mode ?? cart.app_mode,
      slot_from: terms.slot.from,
      slot_to: terms.slot.to,
      slot_all_day: terms.slot.all_day ? 1 : 0,
      ...contact,
      search_text: searchText(contact),
      delivery_address: mode === "delivery" ? cart.delivery_address : null,
      vehicle: (mode === "curbside" && request.vehicle?.trim()) || null,
      external_id: request.customer.externalId.trim() || null,
      customer_type: bag.customerType,
      non_resident: cart.non_resident,
      mmj_id_number: keyringOf(db).seal(terms.medicalNumber),
      agreements: storedAgreements.write(terms.agreements),
      attribution: storedAttribution.write(attributionOf(request)),
      staff_flags: storedFlags.write([
        ...patientFlags(bag),
        ...addressFlags(bag),
        ...groupFlags(bag),
        ...priceFlags(bag),
        ...(await repeatedCodeFlags(db, bag, contact)),
      ]),
      partner_config_id: request.partner_config_id ?? null,
      language: terms.language,
      checkout_key: request.checkout_key ?? null,
      payment_method: terms.paymentMethod,
      message: request.message?.trim() || null,
      total: bag.priced.totals.total,
      totals: storedTotals.write(presentTotals(bag)),
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  await insertSale(db, order, saleOf(bag));
  await insertTerms(db, order.id, termsOf(bag));
  await applyLimits(db, { ...bag, order });
  if (!waiting_reason) await holdStock(db, order);
  await recordCashBack(db, order, sharesOf(bag.priced));
  await takeRewards(db, order, bag.rewards, now);
  await attachDocuments(db, order, terms.documents);
  await recordOrderConsent(db, order, terms.agreements);
  await recordStep(db, order, "status", { by: "shopper" }, now);
  // The order holds the address from now on.
  await saveCart(db, { ...cart, status: "reserved", delivery_address: null, seen_savings: null });
  await announce(db, order, "placed", null, now);
  return order;
}

function attributionOf({ attribution, tests }: CheckoutRequest): Record<string, string> {
  return Object.fromEntries([
    ...Object.entries(attribution).filter(([key]) => ATTRIBUTION_KEY.test(key)),
    ...Object.entries(tests).map(([name, side]) => [`test_${name}`, side]),
  ]);
}

export function priceFlags({ priced }: PricedBag): StaffFlag[] {
  const message = "There were too many ways to combine specials to try them all. A lower price may exist.";
  return priced.exact ? [] : [{ code: "best_price_unproven", message }];
}

function addressFlags({ cart, address }: Bag): StaffFlag[] {
  if (cart.reservation_mode !== "delivery" || address?.verified) return [];
  const message =
    "The address is as the shopper typed it. No geocoder verified it, so check it before driving.";
  return [{ code: "address_unverified", message }];
}
