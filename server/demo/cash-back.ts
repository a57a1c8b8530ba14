import * as v from "valibot";
import { OfferTerms } from "../../core/model/cash-back.ts";
import type { Db } from "../db/tables.ts";

const OFFERS = [
  { brand: "Driftline", title: "Driftline vape cash back", discount_type: "percent", discount_percent: 15 },
  {
    brand: "Tall Glass",
    title: "Tall Glass drinks cash back",
    discount_type: "dollar_amount",
    discount_dollar_amount: 200,
  },
];

/** For the demo's stores alone, so that no real store shows an invented offer. */
export async function addDemoOffers(db: Db, store_ids: number[]): Promise<void> {
  const rows = OFFERS.map((offer) => ({
    details: JSON.stringify(v.parse(OfferTerms, { ...offer, store_ids })),
  }));
  await db.insertInto("cash_back_offers").values(rows).execute();
}
