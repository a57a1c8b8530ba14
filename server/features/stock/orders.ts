import { sum } from "../../../core/model/money.ts";
import { DAY, type Instant } from "../../../core/model/time.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { localized } from "../../../core/words/localized.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedLine } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import { lockStore } from "../stores/queries.ts";
import { changeLedgers, saveHolds } from "./change-ledgers.ts";
import type { HoldRow, StockLedger } from "./ledger.ts";
import { type LevelsOf, leftOn, loadLevels, shelfIn } from "./levels.ts";
import { amountOn } from "./shelves.ts";

/** What an order does to stock. Each function takes the store's lock, and does nothing when it is repeated. */

interface Order {
  id: number;
  store_id: number;
}

export interface Item {
  product_id: number;
  weight: Weight;
}

type Line = Item & { count: number };

const OPEN = {
  state: "held",
  claimed: 0,
  taken: 0,
  counted_before: null,
  ended_version: null,
  ended_at: null,
} as const;
/** Longer than a step can be undone, and than a file waits for its review. */
const ENDED_HOLDS_KEPT = DAY;

const isSame = (a: Item, b: Item): boolean => a.product_id === b.product_id && a.weight === b.weight;

/**
 * Makes an order hold what its lines say now. It throws if what that adds is not for sale, so roll back then.
 * An undo gives the version before its step, and gets back, whatever the count, what no other order has taken since.
 */
export async function holdStock(transaction: Db, order: Order, undoneSince?: number): Promise<void> {
  const version = await lockStore(transaction, order.store_id);
  const lines = await linesOf(transaction, order);
  const own = await holdsOf(transaction, order);
  const before = own.filter((hold) => hold.state === "held");
  const untouched =
    undoneSince === undefined ? [] : await untouchedSince(transaction, order, lines, undoneSince);
  // A fall that it saw before its release still stands, unless another order may have claimed it.
  const regained = own.filter((hold) => untouched.some((line) => isSame(hold, line) && !line.isConsumed));

  const levelsOf = await loadLevels(
    transaction,
    order.store_id,
    lines.map((line) => line.product_id),
    order.id,
  );
  if (before.length > 0)
    await transaction.deleteFrom("stock_holds").where("reservation_id", "=", order.id).execute();

  const holds = lines.map((line): HoldRow => {
    const kept = [...before, ...regained].find((hold) => isSame(hold, line));
    const shelf = shelfIn(levelsOf(line.product_id), line.weight);
    // A count from before the edit cannot have taken what the edit adds.
    const isGrown = kept && shelf && line.count > kept.count;
    const fallen = isGrown ? Math.min(kept.fallen, amountOn(shelf, kept)) : (kept?.fallen ?? 0);
    const held_version = kept?.state === "held" && !isGrown ? kept.held_version : version;
    const inTill = {
      claimed: kept && shelf ? Math.min(kept.claimed, amountOn(shelf, line)) : 0,
      till_version: kept?.till_version ?? null,
      till_holds: isGrown ? 0 : (kept?.till_holds ?? 0),
    };
    const key = { reservation_id: order.id, store_id: order.store_id };
    return { ...key, ...line, ...OPEN, ...inTill, held_version, fallen };
  });
  await refuseShortage(
    transaction,
    order,
    levelsOf,
    before,
    holds.filter((hold) => !untouched.some((line) => isSame(hold, line))),
  );
  await saveHolds(transaction, holds);
  await touch(transaction, order, [...before, ...holds], version);
}

/** The store's till has these lines too, so its later figures may be without them. `isCertain` if they are. */
export async function noteInTill(transaction: Db, order: Order, isCertain: boolean): Promise<void> {
  const version = await lockStore(transaction, order.store_id);
  await transaction
    .updateTable("stock_holds")
    .set({ till_version: version, till_holds: Number(isCertain) })
    .where((row) => row.and({ reservation_id: order.id, state: "held" }))
    .where((row) => row("till_version", "is", null).or("till_holds", "<", Number(isCertain)))
    .execute();
}

/** Puts what an order holds back on sale, as far as the count goes. */
export async function releaseStock(transaction: Db, order: Order, now: Instant): Promise<void> {
  const version = await lockStore(transaction, order.store_id);
  const released = await transaction
    .updateTable("stock_holds")
    .set({ state: "released", ended_version: version, ended_at: now })
    .where("reservation_id", "=", order.id)
    .where("state", "=", "held")
    .returning(["product_id", "weight"])
    .execute();
  await touch(transaction, order, released, version);
}

/** The goods have left the shop. */
export async function consumeStock(transaction: Db, order: Order, now: Instant): Promise<void> {
  await changeItems(transaction, order, await holdsOf(transaction, order), (ledger, item, version) => {
    const hold = ownHold(ledger, order, item);
    if (hold?.state !== "held") return;
    ledger.consume(hold);
    Object.assign(hold, { ended_version: version, ended_at: now });
  });
}

/** Undoes `consumeStock`. */
export async function putBackStock(transaction: Db, order: Order): Promise<void> {
  await changeItems(transaction, order, await holdsOf(transaction, order), (ledger, item) => {
    const hold = ownHold(ledger, order, item);
    if (hold?.state !== "used") return;
    ledger.putBack(hold);
    Object.assign(hold, OPEN);
  });
}

/** Staff found none of these for the order, so they are off sale until the next count. */
export function markMissing(transaction: Db, order: Order, items: readonly Item[]): Promise<void> {
  return changeItems(transaction, order, items, (ledger, { weight }, version) =>
    ledger.markMissing(weight, order.id, version),
  );
}

/** Takes back what the order has marked missing after a version. What its earlier steps found has not turned up. */
export async function unmarkMissing(transaction: Db, order: Order, since: number): Promise<void> {
  const stock_version = await lockStore(transaction, order.store_id);
  await transaction
    .updateTable("stock_counts")
    .set((row) => ({
      counted: row.ref("counted_before"),
      missing_for: null,
      counted_before: null,
      stock_version,
    }))
    .where((row) => row.and({ store_id: order.store_id, missing_for: order.id }))
    .where("counted_version", ">", since)
    .execute();
}

export async function sweepHolds(db: Db, now: Instant): Promise<void> {
  await db
    .deleteFrom("stock_holds")
    .where("ended_at", "<=", now - ENDED_HOLDS_KEPT)
    .execute();
}

export async function linesOf(db: Db, order: Order): Promise<Line[]> {
  return db
    .selectFrom("reservation_lines")
    .select((row) => ["product_id", "weight", row.fn.sum<number>("count").as("count")])
    .where("reservation_id", "=", order.id)
    .groupBy(["product_id", "weight"])
    .execute();
}

function holdsOf(db: Db, order: Order): Promise<HoldRow[]> {
  return db.selectFrom("stock_holds").selectAll().where("reservation_id", "=", order.id).execute();
}

/** The lines whose product no other order has taken after a version, and whether one was completed with it. */
async function untouchedSince(
  db: Db,
  order: Order,
  lines: readonly Line[],
  since: number,
): Promise<(Line & { isConsumed: boolean })[]> {
  const others = await db
    .selectFrom("stock_holds")
    .select(["product_id", "held_version"])
    .where("store_id", "=", order.store_id)
    .where("state", "in", ["held", "used"])
    .where(
      "product_id",
      "in",
      lines.map((line) => line.product_id),
    )
    .where("reservation_id", "!=", order.id)
    .where((row) => row.or([row("held_version", ">", since), row("ended_version", ">", since)]))
    .execute();
  return lines.flatMap((line) => {
    const moved = others.filter((hold) => hold.product_id === line.product_id);
    return moved.some((hold) => hold.held_version > since) ? [] : { ...line, isConsumed: moved.length > 0 };
  });
}

function ownHold({ holds }: StockLedger, order: Order, item: Item): HoldRow | undefined {
  return holds.find((hold) => hold.reservation_id === order.id && isSame(hold, item));
}

async function changeItems(
  transaction: Db,
  order: Order,
  items: readonly Item[],
  work: (ledger: StockLedger, item: Item, version: number) => void,
): Promise<void> {
  if (items.length === 0) return;
  const version = await lockStore(transaction, order.store_id);
  const scope = { storeId: order.store_id, productIds: items.map((item) => item.product_id), version };
  await changeLedgers(transaction, scope, (ledger, productId) => {
    for (const item of items) if (item.product_id === productId) work(ledger, item, version);
  });
}

/** `levelsOf` is without this order. What it held `before` stays its own, even where a count has since found less. */
async function refuseShortage(
  db: Db,
  order: Order,
  levelsOf: LevelsOf,
  before: readonly Line[],
  after: readonly Line[],
): Promise<void> {
  for (const { product_id, weight } of after) {
    const levels = levelsOf(product_id);
    const shelf = shelfIn(levels, weight);
    if (!shelf) continue;
    const amountOf = (lines: readonly Line[]): number =>
      sum(
        lines
          .filter((line) => line.product_id === product_id && shelfIn(levels, line.weight) === shelf)
          .map((line) => amountOn(shelf, line)),
      );
    if (amountOf(after) <= Math.max(amountOf(before), leftOn(levels, shelf))) continue;
    const { details } = await db
      .selectFrom("reservation_lines")
      .select("details")
      .where((row) => row.and({ reservation_id: order.id, product_id }))
      .executeTakeFirstOrThrow();
    throw new ApiError(
      "quantity_unavailable",
      t("There is not enough {name} left.", { name: localized(storedLine.read(details)).name }),
    );
  }
}

/** Tells every process's menu cache to read these products' stock again. */
async function touch(db: Db, order: Order, items: readonly Item[], version: number): Promise<void> {
  if (items.length === 0) return;
  await db
    .updateTable("stock_counts")
    .set({ stock_version: version })
    .where("store_id", "=", order.store_id)
    .where(
      "product_id",
      "in",
      items.map((item) => item.product_id),
    )
    .execute();
}
