import { expect } from "vitest";
import { readSecrets } from "../../../server/db/encryption/key-file.ts";
import { hours } from "../../support/builders.ts";
import { scratchDir, testLocation } from "../../support/database.ts";
import { openShop } from "../../support/shop.ts";
import { serve } from "./server.ts";

/** Settings under which there is a slot hours away, whatever the time. */
export const ALWAYS_OPEN = {
  pickup_hours: hours("00:00", "23:59"),
  allow_future_day_ordering: true,
  allow_off_hours_ordering: true,
  pickup_max_lead_time_minutes: 12 * 60,
};

/** Room for an empty database of each kind. */
export const LOCATIONS = {
  SQLite: async () => ({ dataDir: scratchDir() }),
  PostgreSQL() {
    expect(process.env.TEST_DATABASE_URL, "run these with `npm run test:processes`").toBeDefined();
    return testLocation();
  },
};

export const KINDS = Object.keys(LOCATIONS);

/** A shop that is set up from inside the test, for real servers to serve. `open` is `openShop` or one built on it. */
export async function stockShop(location, { store, ...options } = {}, open = openShop) {
  return open({ ...options, location: await location, now: Date.now(), store: { ...ALWAYS_OPEN, ...store } });
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Each has a folder of its own, as on two machines, so that only the database joins them. */
export function twoServers({ databaseUrl, dataDir }, options) {
  const [encryptionKey] = readSecrets({ dataDir });
  return times(2, () => serve({ databaseUrl, dataDir: scratchDir(), encryptionKey }, options));
}

export async function soldUnits(db, productId) {
  const lines = await db
    .selectFrom("reservation_lines")
    .selectAll()
    .where("product_id", "=", productId)
    .execute();
  return lines.reduce((units, line) => units + line.count, 0);
}
