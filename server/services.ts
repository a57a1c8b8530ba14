import type { Logger } from "pino";
import type { Instant } from "../core/model/fulfilment.ts";
import type { Db } from "./db/tables.ts";
import type { Catalogs } from "./features/menu/catalogs.ts";
import type { Geocoder } from "./providers/geocoding/geocoder.ts";

/** What handlers need from the world. */
export interface Services {
  db: Db;
  catalogs: Catalogs;
  now: () => Instant;
  log: Logger;
  /** Null when no service is configured. */
  geocoder: Geocoder | null;
}
