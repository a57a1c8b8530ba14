import type * as v from "valibot";
import * as calls from "../../../core/contract/staff/specials.ts";
import { under } from "../../../core/faults/fault.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { specialStatus, wallClock } from "../../../core/pricing/schedule.ts";
import { codeClash } from "../../../core/pricing/special-problem.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { ApiError, notFound } from "../../api-error.ts";
import { nextId } from "../../db/next-id.ts";
import { storedSpecial } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import { checkedSpecial, preview } from "../../features/carts/special-preview.ts";
import { loadSpecials } from "../../features/menu/queries.ts";
import { specialFor, storesOfSpecial } from "../../features/menu/shared-specials.ts";
import type { Caller } from "../../features/staff/access.ts";
import { ownedStores } from "../../features/staff/own-stores.ts";
import { catalogChanged, requireStore } from "../../features/stores/queries.ts";
import { groupBy } from "../../group-by.ts";
import type { Services } from "../../services.ts";
import { type Route, route } from "../route.ts";

type SpecialRecord = v.InferInput<typeof calls.SpecialRecord>;

/** Clear of the ids that imports hand out again, since uses of a code are counted by id. */
const FIRST_STAFF_ID = 2_000_000_000;

export const specialRoutes: Route[] = [
  route(calls.listStaffSpecials, async ({ params }, services) => ({
    specials: await list(services, params.store_id),
  })),

  route(calls.createSpecial, async ({ params: { store_id }, body, caller }, services) => {
    const id = await services.db.transaction().execute(async (transaction) => {
      const stores = await holdStores(transaction, caller, body.store_ids ?? [store_id]);
      const special = checkedSpecial(body.special, await nextId(transaction, "specials", FIRST_STAFF_ID));
      await write(transaction, special, store_id, stores, services.now());
      return special.id;
    });
    return (await list(services, store_id, id))[0] ?? notFound("Special");
  }),

  route(calls.replaceSpecial, async ({ params, body, caller }, services) => {
    const special = checkedSpecial(body.special, params.id);
    await services.db.transaction().execute(async (transaction) => {
      const before = await storesOfSpecial(transaction, params.store_id, params.id);
      const wanted = body.store_ids ?? before;
      const stores = await holdStores(transaction, caller, [...before, ...wanted]);
      await remove(transaction, params, before);
      await write(
        transaction,
        special,
        params.store_id,
        stores.filter(({ id }) => wanted.includes(id)),
        services.now(),
      );
    });
    return (await list(services, params.store_id, params.id))[0] ?? notFound("Special");
  }),

  route(calls.deleteSpecial, ({ params, caller }, { db }) =>
    db.transaction().execute(async (transaction) => {
      const storeIds = await storesOfSpecial(transaction, params.store_id, params.id);
      await holdStores(transaction, caller, storeIds);
      await remove(transaction, params, storeIds);
    }),
  ),

  route(calls.previewSpecial, preview),
];

async function holdStores(transaction: Db, caller: Caller, ids: number[]): Promise<Store[]> {
  const stores = await ownedStores(transaction, caller, ids);
  for (const { id } of stores) await catalogChanged(transaction, id);
  return stores;
}

async function write(
  transaction: Db,
  special: Special,
  homeId: number,
  stores: Store[],
  now: Instant,
): Promise<void> {
  if (!stores.some(({ id }) => id === homeId))
    throw new ApiError("invalid_request", "A special covers the store that it is saved in.", {
      store_ids: "Keep this store ticked",
    });
  for (const store of stores) {
    const own = await specialFor(transaction, special, homeId, store);
    await checkCode(transaction, store.id, own, now);
    const added = await transaction
      .insertInto("specials")
      .values({
        store_id: store.id,
        id: own.id,
        source: "staff",
        details: storedSpecial.write(own),
        is_shared: stores.length > 1 ? 1 : 0,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!added)
      throw new ApiError(
        "conflict",
        `${store.name} has another special with this id. Duplicate this one, and share the copy.`,
      );
  }
}

async function remove(
  transaction: Db,
  key: { store_id: number; id: number },
  storeIds: number[],
): Promise<void> {
  const { source } =
    (await transaction
      .selectFrom("specials")
      .select("source")
      .where((row) => row.and(key))
      .executeTakeFirst()) ?? notFound("Special");
  if (source === "menu") {
    throw new ApiError(
      "conflict",
      "This is a sale price from your menu file. Change it there and import again.",
    );
  }
  await transaction
    .deleteFrom("specials")
    .where("id", "=", key.id)
    .where("store_id", "in", storeIds)
    .execute();
}

/** With the store held, so that two owners cannot take one code at once. */
async function checkCode(transaction: Db, storeId: number, special: Special, now: Instant): Promise<void> {
  const clock = wallClock(now, (await requireStore(transaction, storeId)).time_zone_identifier);
  const clash = codeClash(special, await loadSpecials(transaction, storeId), clock);
  if (clash) throw new ApiError("invalid_request", under("special", clash));
}

async function list({ db, now }: Services, store_id: number, id?: number): Promise<SpecialRecord[]> {
  const clock = wallClock(now(), (await requireStore(db, store_id)).time_zone_identifier);
  const rows = await db
    .selectFrom("specials")
    .select(["source", "details", "is_shared"])
    .select((specials) =>
      specials
        .selectFrom("reservation_specials as used")
        .innerJoin("reservations", "reservations.id", "used.reservation_id")
        .select(db.fn.countAll<number>().as("uses"))
        .where("used.store_id", "=", store_id)
        .whereRef("used.special_id", "=", "specials.id")
        .where("status", "not in", RELEASED_STATUSES)
        .as("uses"),
    )
    .where((row) => row.and({ store_id, id }))
    .orderBy("id", "desc")
    .execute();
  const shared = await db
    .selectFrom("specials")
    .select(["id", "store_id"])
    .where("is_shared", "=", 1)
    .orderBy("store_id")
    .execute();
  const covered = groupBy(shared, (row) => row.id);
  return rows.map(({ source, details, uses, is_shared }) => {
    const special = storedSpecial.read(details);
    const store_ids = (is_shared && covered.get(special.id)?.map((row) => row.store_id)) || [store_id];
    return { special, source, store_ids, uses: uses ?? 0, status: specialStatus(special, clock) };
  });
}
