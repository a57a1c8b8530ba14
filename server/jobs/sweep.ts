import { DAY, HOUR } from "../../core/model/time.ts";
import { COPIES_KEPT } from "../features/pictures/copies.ts";
import { sweepOrders } from "../features/reservations/sweep.ts";
import { sweepHolds } from "../features/stock/orders.ts";
import type { Job } from "../job.ts";
import type { Services } from "../services.ts";

const DELIVERIES_KEPT = 30 * DAY;

/** Deletes what is past its time. */
export const SWEEP: Job = {
  name: "sweep",
  every: HOUR,
  async run({ db, now }: Services): Promise<void> {
    await sweepOrders(db, now());
    await sweepHolds(db, now());
    await db
      .deleteFrom("saved_answers")
      .where("created_at", "<=", now() - DAY)
      .execute();
    await db
      .deleteFrom("scaled_pictures")
      .where("made_at", "<=", now() - COPIES_KEPT)
      .execute();
    await db.deleteFrom("staff_sessions").where("expires_at", "<=", now()).execute();
    await db.deleteFrom("staff_links").where("expires_at", "<=", now()).execute();
    await db
      .deleteFrom("outbox")
      .where("status", "!=", "pending")
      .where("created_at", "<=", now() - DELIVERIES_KEPT)
      .execute();
  },
};
