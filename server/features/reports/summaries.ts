import { sql } from "kysely";
import { DAY, HOUR } from "../../../core/model/time.ts";
import { localDate } from "../../../core/rules/store-time.ts";
import type { Summary } from "../../db/stored/sales.ts";
import { SUMMARY_FORMAT, storedSummary } from "../../db/stored/sales.ts";
import type { Db } from "../../db/tables.ts";
import { giveWay } from "../../give-way.ts";
import { groupBy } from "../../group-by.ts";
import type { Job } from "../../job.ts";
import type { Services } from "../../services.ts";
import { requireStore } from "../stores/queries.ts";
import { type Day, MAX_DAYS, ordersIn, type Period, readDay, readPeriod, spanOf } from "./period.ts";
import { Tally } from "./tally.ts";

/** A report adds up stored summaries of months and days, so its cost follows its length and not its orders. */

export async function summarise(db: Db, storeId: number, { days }: Period): Promise<Summary> {
  const tally = new Tally();
  for (const month of groupBy(days, ({ date }) => date.slice(0, 7)).values()) {
    const lastDay = readDay(month.at(-1)?.date ?? "");
    const isWhole = month.length === lastDay.daysInMonth;
    for (const part of isWhole ? [month] : month.map((day) => [day]))
      tally.addSummary(await summaryOf(db, storeId, part));
  }
  return tally.summary;
}

async function summaryOf(db: Db, storeId: number, days: readonly Day[]): Promise<Summary> {
  await giveWay();
  const { start, end } = spanOf(days);
  // Whatever changes an order's figures raises its revision. Read first, a stamp is never newer than its summary.
  const { rows } = await sql<{ orders: number; revisions: string }>`
    select count(*) as orders, sum(revision) as revisions from reservations
    where store_id = ${storeId} and created_at >= ${start} and created_at < ${end}`.execute(db);
  const tally = new Tally();
  if (!rows[0]?.orders) return tally.summary;
  const stamp = `${SUMMARY_FORMAT} ${days[0]?.date} ${rows[0].orders} ${rows[0].revisions}`;
  const key = { store_id: storeId, start_at: start, end_at: end };
  const stored = await db
    .selectFrom("sales_summaries")
    .select("summary")
    .where((row) => row.and({ ...key, stamp }))
    .executeTakeFirst();
  if (stored) return storedSummary.read(stored.summary);

  for (const day of days) {
    if (days.length > 1) tally.addSummary(await summaryOf(db, storeId, [day]));
    else await addOrders(db, storeId, day, tally);
  }
  const made = { stamp, summary: storedSummary.write(tally.summary) };
  await db
    .insertInto("sales_summaries")
    .values({ ...key, ...made })
    .onConflict((conflict) => conflict.columns(["store_id", "start_at", "end_at"]).doUpdateSet(made))
    .execute();
  return tally.summary;
}

async function addOrders(db: Db, storeId: number, day: Day, tally: Tally): Promise<void> {
  for await (const orders of ordersIn(db, storeId, day)) {
    const specials = await db
      .selectFrom("reservation_specials")
      .selectAll()
      .where(
        "reservation_id",
        "in",
        orders.map(({ id }) => id),
      )
      .execute();
    for (const order of orders)
      tally.addOrder(
        order,
        day.date,
        specials.filter((it) => it.reservation_id === order.id),
      );
  }
}

/** So that nobody waits for a first report. */
export const SUMMARISE_SALES: Job = {
  name: "summarise sales",
  every: 6 * HOUR,
  async run({ db, now }: Services, stopping: AbortSignal): Promise<void> {
    await db
      .deleteFrom("sales_summaries")
      .where("end_at", "<", now() - 2 * MAX_DAYS * DAY)
      .execute();
    const selling = await db
      .selectFrom("stores")
      .select("id")
      .where((store) =>
        store.exists(store.selectFrom("reservations").select("id").whereRef("store_id", "=", "stores.id")),
      )
      .execute();
    for (const { id } of selling) {
      const store = await requireStore(db, id);
      const from = localDate(now(), store.time_zone_identifier)
        .subtract({ days: MAX_DAYS - 1 })
        .toString();
      const period = await readPeriod({ from }, store, now());
      for (const days of groupBy(period.days, ({ date }) => date.slice(0, 7)).values())
        if (!stopping.aborted) await summarise(db, id, { ...period, days });
    }
  },
};
