import * as v from "valibot";
import { Program } from "../../core/model/rewards.ts";
import type { Db } from "../db/tables.ts";
import { writeProgram } from "../features/rewards/programs.ts";
import { requireStore, saveStore } from "../features/stores/queries.ts";
import { DEMO_STORE_ID } from "./store.ts";

const PROGRAM = {
  points_per_dollar: 1,
  // Enough for a visitor to redeem something on their first order.
  joining_points: 200,
  max_redemption_count: 2,
  rewards: [
    {
      id: "five-off",
      name: "$5 off",
      point_value: 100,
      type: "dollar_amount",
      dollar_amount: 500,
      max_count: 2,
    },
    { id: "twelve-off", name: "$12 off", point_value: 200, type: "dollar_amount", dollar_amount: 1200 },
    { id: "fifth-off", name: "20% off your order", point_value: 400, type: "percent", percent: 20 },
    { id: "lighter", name: "A house lighter", point_value: 50, type: "in_store" },
  ],
};

export async function addDemoRewards(db: Db): Promise<void> {
  const provider = "built_in";
  const keys = { alpineiq_uid: null, alpineiq_key: null };
  await writeProgram(db, { ...v.parse(Program, PROGRAM), ...keys, store_id: DEMO_STORE_ID, provider });
  await saveStore(db, {
    ...(await requireStore(db, DEMO_STORE_ID)),
    crm_integration: { crm_provider: provider },
  });
}
