import * as v from "valibot";
import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import * as calls from "../../../core/contract/staff/stores.ts";
import { under } from "../../../core/faults/fault.ts";
import { orderingWarnings } from "../../../core/faults/ordering-words.ts";
import { Store } from "../../../core/model/store.ts";
import { policyInForce } from "../../../core/places/limit-policy.ts";
import { hasOpenDay } from "../../../core/rules/hours.ts";
import { modeSettings, offeredModes } from "../../../core/rules/mode-settings.ts";
import { orderingOf } from "../../../core/rules/ordering-obstacles.ts";
import { providerProblem } from "../../../core/rules/rewards.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { embedSnippet } from "../../../core/rules/snippet.ts";
import { storeProblems } from "../../../core/rules/store-problems.ts";
import { localDate } from "../../../core/rules/store-time.ts";
import { afterPresetChange, hasTaxes } from "../../../core/rules/tax-setup.ts";
import { ApiError } from "../../api-error.ts";
import { nextId } from "../../db/next-id.ts";
import { ordersWhileClosed } from "../../features/reservations/closed-days.ts";
import { ownedStores } from "../../features/staff/own-stores.ts";
import { storesOf } from "../../features/staff/users.ts";
import { languageProblems } from "../../features/stores/catalogues.ts";
import { copiedSettings } from "../../features/stores/copy-settings.ts";
import { lockStore, requireStore, saveStore } from "../../features/stores/queries.ts";
import { BadValue } from "../../import/refusal.ts";
import { findRegion, readRegion, readTimeZone } from "../../import/store/places.ts";
import { locales } from "../../locales.ts";
import type { Services } from "../../services.ts";
import { type Route, route } from "../route.ts";

type StoreAnswer = HandlerResponse<typeof calls.getStoreSettings>;

export const storeSettingsRoutes: Route[] = [
  route(calls.listOwnStores, async ({ caller }, { db }) => ({ stores: await storesOf(db, caller.grants) })),

  route(calls.listLanguages, async () => ({
    languages: [...locales()].map(([code, { terms, messages }]) => ({
      code,
      messages: { ...terms, ...messages },
    })),
  })),

  route(calls.createStore, ({ body }, services) => create(services, body.store)),

  route(calls.copyStore, async ({ body: { store, copy_from } }, services) => {
    const model = await requireStore(services.db, copy_from);
    return create(services, {
      ...copiedSettings(model, findRegion(store.state ?? undefined)?.code ?? null),
      ...store,
    });
  }),

  route(calls.getStoreSettings, async ({ params }, services) =>
    present(services, await requireStore(services.db, params.store_id)),
  ),

  route(calls.changeStore, ({ params, body }, services) => change(services, params.store_id, body.store)),

  route(
    calls.setSpecialHours,
    ({ params, body: { store_ids = [params.store_id], ...day }, caller }, { db, now }) =>
      db.transaction().execute(async (transaction) => {
        const affected = [];
        for (const { id } of await ownedStores(transaction, caller, store_ids)) {
          await lockStore(transaction, id);
          const stored = await requireStore(transaction, id);
          const yesterday = localDate(now(), stored.time_zone_identifier).subtract({ days: 1 }).toString();
          const others = stored.special_hours.filter(({ date }) => date !== day.date && date >= yesterday);
          const days = day.closed || day.from || day.to ? [day, ...others] : others;
          const store = checked({
            ...stored,
            special_hours: days.toSorted((a, b) => a.date.localeCompare(b.date)),
          });
          await saveStore(transaction, store);
          affected.push(...(await ordersWhileClosed(transaction, store)));
        }
        return { orders_while_closed: affected };
      }),
  ),

  route(calls.pauseOrdering, ({ params, body }, services) =>
    change(services, params.store_id, {
      ordering_paused: body.paused,
      ordering_paused_message: body.message,
    }),
  ),
];

async function create(
  services: Services,
  given: Partial<Omit<Store, "id">> & { name: string },
): Promise<StoreAnswer> {
  checkProvider(given);
  const store = await services.db.transaction().execute(async (transaction) => {
    const id = await nextId(transaction, "stores");
    const slug = given.slug ?? (slugify(given.name).slice(0, 100) || `store-${id}`);
    const store = checked(v.parse(Store, { ...given, id, slug }));
    await saveStore(transaction, store);
    return store;
  });
  return present(services, store);
}

async function change(services: Services, id: number, changes: Partial<Store>): Promise<StoreAnswer> {
  checkProvider(changes);
  const store = await services.db.transaction().execute(async (transaction) => {
    await lockStore(transaction, id);
    const stored = await requireStore(transaction, id);
    const store = checked({ ...stored, ...afterPresetChange(stored, changes), ...changes, id });
    await saveStore(transaction, store);
    return store;
  });
  return present(services, store);
}

/** Only when it is sent: an import may have left a provider that must not block other settings. */
function checkProvider({ crm_integration }: Partial<Store>): void {
  const problem = providerProblem(crm_integration?.crm_provider);
  if (problem) throw new ApiError("invalid_request", problem);
}

/** What the schema cannot know, read as an import reads it. */
function checked(store: Store): Store {
  const [problem] = [...storeProblems(store), ...languageProblems(store)];
  if (problem) throw new ApiError("invalid_request", under("store", problem));
  try {
    const region = readRegion(store.state || undefined);
    return {
      ...store,
      state: region?.code ?? null,
      country_code: region?.country ?? store.country_code,
      time_zone_identifier: readTimeZone(store.time_zone_identifier) ?? store.time_zone_identifier,
    };
  } catch (error) {
    if (!(error instanceof BadValue && error.fault)) throw error;
    throw new ApiError("invalid_request", under("store", error.fault));
  }
}

async function present({ db, settings }: Services, store: Store): Promise<StoreAnswer> {
  const has = async (table: "products" | "reservations"): Promise<boolean> =>
    (await db.selectFrom(table).select("id").where("store_id", "=", store.id).limit(1).execute()).length > 0;
  const ordering = orderingOf(store);
  return {
    store,
    warnings: orderingWarnings(ordering, "record"),
    ordering,
    setup: {
      hours: offeredModes(store).some((mode) => hasOpenDay(modeSettings(store, mode).hours)),
      tax: hasTaxes(store),
      limits: policyInForce(store) !== null,
      menu: await has("products"),
      site: store.allowed_origins.length > 0,
      first_order: await has("reservations"),
    },
    orders_while_closed: await ordersWhileClosed(db, store),
    snippet: embedSnippet(settings.publicUrl, "store", store.id),
  };
}
