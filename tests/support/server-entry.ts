import { pino } from "pino";
import { openDatabase } from "../../server/db/open.ts";
import { Catalogs } from "../../server/features/menu/catalogs.ts";
import { createApi } from "../../server/http/api.ts";
import { listen } from "../../server/http/listen.ts";

/** The process that `startServers` runs: the API alone, with its clock stopped. */

process.on("disconnect", () => process.exit());
const { location, now } = JSON.parse(process.argv[2]);
const db = await openDatabase(location);
const services = { db, catalogs: new Catalogs(db), now: () => now, log: pino() };
const { port } = await listen(createApi(services, { clientAddress: null }), "127.0.0.1", 0);
process.send(port);
