import type { Logger } from "pino";
import type { Instant } from "../core/model/time.ts";
import type { DatabaseLocation } from "./db/open.ts";
import type { Db } from "./db/tables.ts";
import type { Catalogs } from "./features/menu/catalogs.ts";
import type { BankProvider } from "./providers/bank/provider.ts";
import type { Geocoder } from "./providers/geocoding/geocoder.ts";
import type { GuardedFetch } from "./providers/guarded-fetch.ts";
import type { Mailer } from "./providers/mail/mailer.ts";
import type { HostIssuers } from "./providers/oidc/host-issuers.ts";
import type { SignInProvider } from "./providers/oidc/provider.ts";
import type { TillAccess } from "./providers/pos/configure.ts";
import type { SmsGateway } from "./providers/sms/gateway.ts";

export interface Settings {
  /** The origin that links in mail and in the console start with. */
  publicUrl: string;
  demo: boolean;
  /** scrypt's N, as a power of two. */
  passwordCost: number;
  /** False under `--no-rate-limit`. */
  rateLimits: boolean;
  /** How many daily backups are kept. */
  backupsKept?: number;
  /** The first peer that sent X-Forwarded-For without being trusted. */
  untrustedProxy?: string;
}

/** What handlers need from the world. */
export interface Services {
  db: Db;
  catalogs: Catalogs;
  now: () => Instant;
  log: Logger;
  settings: Settings;
  /** These three are null when no service is configured. */
  geocoder: Geocoder | null;
  mailer: Mailer | null;
  sms: SmsGateway | null;
  /** Null switches off bank checkout and cash back. */
  bank: BankProvider | null;
  /** For every address that staff typed. */
  guardedFetch: GuardedFetch;
  /** Google and Apple, where they are configured. */
  signInProviders: SignInProvider[];
  hostIssuers: HostIssuers;
  /** The origin of Alpine IQ's API. Each store has its own key. */
  alpineIqUrl: string;
  tills: TillAccess;
  /** Runs long imports off the thread that serves shoppers. */
  importWorker?: {
    script: string;
    location: DatabaseLocation;
    caps?: { megabytes: number; milliseconds: number };
  };
}
