import { type Dialect, PostgresDialect } from "kysely";
import type { ClientBase, Pool, PoolClient } from "pg";

/** SQL_ASCII stores whatever bytes it is given. Any other would refuse some shopper's name. */
const ENCODINGS = ["UTF8", "SQL_ASCII"];

export async function postgresDialect(connectionString: string, deadlineMs?: number): Promise<Dialect> {
  const { default: pg } = await import("pg");
  try {
    // The pool would read the address only for its first query.
    new pg.Client(connectionString);
  } catch (error) {
    throw new Error(
      `DATABASE_URL cannot be used (${(error as Error).message}). Percent-encode any # / ? or % in its password.`,
    );
  }
  // Ids, cents and instants all fit a double.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: prepare,
  });
  // A dropped connection fails its query and is replaced. Without listeners it would end the process:
  // the pool reports an idle one, and one in use reports itself.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  if (deadlineMs) dropOverdue(pool, deadlineMs);
  return new PostgresDialect({ pool });
}

async function prepare(client: ClientBase): Promise<void> {
  // A machine that vanishes in the middle of a checkout would otherwise hold its store's lock for hours.
  await client.query("set idle_in_transaction_session_timeout = '60s'");
  const [{ server_encoding }] = (await client.query("show server_encoding")).rows;
  if (!ENCODINGS.includes(server_encoding)) {
    throw new Error(`The PostgreSQL database is in ${server_encoding}. Create one with --encoding UTF8.`);
  }
}

/** A frozen server keeps its sockets open. `query_timeout` would fail the query but keep using the connection. */
function dropOverdue(pool: Pool, deadlineMs: number): void {
  const timers = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    timers.set(
      client,
      setTimeout(() => client.end(), deadlineMs),
    );
  });
  pool.on("release", (_, client) => clearTimeout(timers.get(client)));
}
