import { Temporal } from "temporal-polyfill";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { instantAt, localDate } from "../../../core/rules/store-time.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { forEachInTurns, giveWay } from "../../give-way.ts";
import type { ReservationRow } from "../reservations/queries.ts";

const DEFAULT_DAYS = 30;
export const MAX_DAYS = 366;

/** `end` is the next one's start. */
export interface Span {
  start: Instant;
  end: Instant;
}

/** One day on the store's calendar. */
export interface Day extends Span {
  date: string;
}

export function readDay(text: string): Temporal.PlainDate {
  try {
    return Temporal.PlainDate.from(text);
  } catch {
    throw new ApiError("invalid_request", `${text} is not a day of the calendar.`);
  }
}

export function dayStart(day: Temporal.PlainDate, zone: string): Instant {
  return instantAt(day, "00:00", zone);
}

export interface Period extends Span {
  from: string;
  to: string;
  days: Day[];
}

export async function readPeriod(
  query: { from?: string | undefined; to?: string | undefined },
  { time_zone_identifier: zone }: Store,
  now: Instant,
): Promise<Period> {
  const last = query.to ? readDay(query.to) : localDate(now, zone);
  const first = query.from ? readDay(query.from) : last.subtract({ days: DEFAULT_DAYS - 1 });
  const length = first.until(last).days + 1;
  if (length < 1 || length > MAX_DAYS) {
    throw new ApiError("invalid_request", `from and to must be in order, and span at most ${MAX_DAYS} days.`);
  }
  const days: Day[] = [];
  await forEachInTurns(Array(length).keys(), (index) => {
    const day = first.add({ days: index });
    days.push({
      date: day.toString(),
      start: days.at(-1)?.end ?? dayStart(day, zone),
      end: dayStart(day.add({ days: 1 }), zone),
    });
  });
  return { from: first.toString(), to: last.toString(), days, ...spanOf(days) };
}

export function spanOf(days: readonly Day[]): Span {
  return { start: days[0]?.start ?? 0, end: days.at(-1)?.end ?? 0 };
}

export type OrderWithLines = ReservationRow & {
  lines: { product_id: number; count: number; total: number; details: string }[];
};

const ORDERS_AT_ONCE = 25;

/** Oldest first and a few at a time, so that shoppers are served in between. */
export async function* ordersIn(
  db: Db,
  storeId: number,
  { start, end }: Span,
): AsyncGenerator<OrderWithLines[]> {
  for (let after = { created_at: start, id: 0 }; ; ) {
    await giveWay();
    const { created_at, id } = after;
    const rows = await db
      .selectFrom("reservations")
      .selectAll()
      .where("store_id", "=", storeId)
      .where("created_at", ">=", created_at)
      .where("created_at", "<", end)
      .where((row) => row("created_at", ">", created_at).or("id", ">", id))
      .orderBy("created_at")
      .orderBy("id")
      .limit(ORDERS_AT_ONCE)
      .execute();
    const last = rows.at(-1);
    if (!last) return;
    const lines = await db
      .selectFrom("reservation_lines")
      .selectAll()
      .where(
        "reservation_id",
        "in",
        rows.map((row) => row.id),
      )
      .orderBy("id")
      .execute();
    yield rows.map((row) => ({ ...row, lines: lines.filter((line) => line.reservation_id === row.id) }));
    after = last;
  }
}

/** The same dates on another store's calendar. */
export async function periodIn(store: Store, first: Store, period: Period): Promise<Period> {
  return store.time_zone_identifier === first.time_zone_identifier
    ? period
    : readPeriod(period, store, period.end);
}
