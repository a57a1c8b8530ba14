/** Why the database cannot work for now, when the cause is neither the request nor our code. */
export type Outage = "cannot_write" | "busy" | "unreachable";

/** SQLite's result codes, PostgreSQL's SQLSTATEs and Node's socket errors. */
const BY_CODE: [Outage, RegExp][] = [
  ["cannot_write", /^(SQLITE_(FULL|IOERR|READONLY)|53100$|58030$|25006$)/],
  ["busy", /^(SQLITE_BUSY|53300$)/],
  ["unreachable", /^(08...|57P0.|25P03|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/],
];

/** `pg` and Kysely give a lost connection no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Client (has encountered a connection error|was closed)|timeout exceeded when trying to connect|Postgres connection has been discarded)/;

export const OUTAGE_CAUSES: Record<Outage, string> = {
  cannot_write: "The database cannot be written to. Its disk may be full.",
  busy: "The database is too busy to answer.",
  unreachable: "The database cannot be reached.",
};

/** Null for any other failure. Providers report their own network errors, so one that gets here is the database's. */
export function outageOf({ code = "", message }: NodeJS.ErrnoException): Outage | null {
  if (LOST_CONNECTION.test(message)) return "unreachable";
  return BY_CODE.find(([, codes]) => codes.test(code))?.[0] ?? null;
}
