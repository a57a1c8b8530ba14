import type { Database, Statement } from "better-sqlite3";
import { LRUCache } from "lru-cache";

/** A batch of rows is a long statement that seldom comes again. */
const LIMITS = { max: 500, maxEntrySize: 4000, sizeCalculation: (_: Statement, sql: string) => sql.length };

/** Kysely prepares every query anew, which takes longer than running most of them. */
export function reusingStatements(database: Database): Database {
  const statements = new LRUCache<string, Statement>(LIMITS);
  const prepare = database.prepare.bind(database);
  database.prepare = ((sql: string): Statement => {
    const known = statements.get(sql);
    if (known) return known;
    const statement = prepare(sql);
    statements.set(sql, statement);
    return statement;
  }) as Database["prepare"];
  return database;
}
