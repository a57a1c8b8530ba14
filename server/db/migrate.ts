import { type Kysely, type Migration, Migrator } from "kysely";
import type { DialectName, MigrationStep } from "./columns.ts";
import { menusAndOrders } from "./migrations/0001-menus-and-orders.ts";
import { partners } from "./migrations/0002-partners.ts";
import { staff } from "./migrations/0003-staff.ts";
import { imports } from "./migrations/0004-imports.ts";
import { accounts } from "./migrations/0005-accounts.ts";
import { reviews } from "./migrations/0006-reviews.ts";
import { rewards } from "./migrations/0007-rewards.ts";
import { bank } from "./migrations/0008-bank.ts";
import { operatorSettings } from "./migrations/0009-operator-settings.ts";
import { kiosks } from "./migrations/0010-kiosks.ts";
import { visits } from "./migrations/0011-visits.ts";
import { unusedImages } from "./migrations/0012-unused-images.ts";
import { savedAnswers } from "./migrations/0013-saved-answers.ts";
import { stock } from "./migrations/0013-stock.ts";
import { orderChanges } from "./migrations/0014-order-changes.ts";
import { counter } from "./migrations/0015-counter.ts";
import { limits } from "./migrations/0017-limits.ts";
import { patients } from "./migrations/0018-patients.ts";
import { drafts } from "./migrations/0020-drafts.ts";
import { deletedAccounts } from "./migrations/0021-deleted-accounts.ts";
import { disabledWebhooks } from "./migrations/0022-disabled-webhooks.ts";
import { refunds } from "./migrations/0023-refunds.ts";
import { tills } from "./migrations/0024-tills.ts";
import { chainSites } from "./migrations/0025-chain-sites.ts";
import { busyDays } from "./migrations/0026-busy-days.ts";
import { chains } from "./migrations/0027-chains.ts";
import { languages } from "./migrations/0028-languages.ts";
import type { Db } from "./tables.ts";

/** A released step is never edited: add a new one. */
const STEPS: Record<string, MigrationStep> = {
  "0001-menus-and-orders": menusAndOrders,
  "0002-partners": partners,
  "0003-staff": staff,
  "0004-imports": imports,
  "0005-accounts": accounts,
  "0006-reviews": reviews,
  "0007-rewards": rewards,
  "0008-bank": bank,
  "0009-operator-settings": operatorSettings,
  "0010-kiosks": kiosks,
  "0011-visits": visits,
  "0012-unused-images": unusedImages,
  "0013-saved-answers": savedAnswers,
  "0013-stock": stock,
  "0014-order-changes": orderChanges,
  "0015-counter": counter,
  "0017-limits": limits,
  "0018-patients": patients,
  "0020-drafts": drafts,
  "0021-deleted-accounts": deletedAccounts,
  "0022-disabled-webhooks": disabledWebhooks,
  "0023-refunds": refunds,
  "0024-tills": tills,
  "0025-chain-sites": chainSites,
  "0026-busy-days": busyDays,
  "0027-chains": chains,
  "0028-languages": languages,
};

export async function migrate(db: Db, dialect: DialectName): Promise<void> {
  const migrations = Object.entries(STEPS).map(([name, step]): [string, Migration] => [
    name,
    { up: (connection: Kysely<unknown>) => step(connection, dialect) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  // Kysely calls a step that it does not know corruption, which would send an operator to the backups.
  if (error instanceof Error && /previously executed migration .+ is missing/.test(error.message)) {
    throw new Error("A newer version of Coldframe has used this database. Upgrade to open it.");
  }
  if (error) throw error;
}
