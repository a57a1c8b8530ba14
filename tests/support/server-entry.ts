import { pino } from "pino";
import { openDatabase } from "../../server/db/open.ts";
import { PAY_CASH_BACK } from "../../server/features/cash-back/payouts.ts";
import { Catalogs } from "../../server/features/menu/catalogs.ts";
import { SETTLE_PAYMENTS } from "../../server/features/payments/settle.ts";
import { createApi } from "../../server/http/api.ts";
import { listen } from "../../server/http/listen.ts";
import { startJobs } from "../../server/jobs/runner.ts";
import { bankFrom } from "../../server/providers/bank/configure.ts";

/** The process that `startServers` runs: the API, and the bank's jobs if it has one. Its clock is stopped. */

process.on("disconnect", () => process.exit());
const { location, now, bankSettings } = JSON.parse(process.argv[2]);
const db = await openDatabase(location);
const bank = bankFrom(bankSettings ?? {}, false);
const services = { db, catalogs: new Catalogs(db), now: () => now, log: pino(), bank, signInProviders: [] };
if (bank)
  startJobs(
    services,
    [SETTLE_PAYMENTS, PAY_CASH_BACK].map((job) => ({ ...job, every: 20 })),
  );
const { port } = await listen(createApi(services, { clientAddress: null }), "127.0.0.1", 0);
process.send(port);
