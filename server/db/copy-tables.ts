import { type Kysely, sql } from "kysely";
import type { DialectName } from "./columns.ts";
import type { Db } from "./tables.ts";

type Row = Record<string, unknown>;

/** A connection whose tables are known only by asking it. */
export interface AnyDatabase {
  db: Kysely<Record<string, Row>>;
  dialect: DialectName;
}

export function untyped(db: Db, dialect: DialectName): AnyDatabase {
  return { db: db as unknown as AnyDatabase["db"], dialect };
}

/** Few, since a row may hold a photo. */
const BATCH_ROWS = 50;

/** Replaces every row of `target`, which is a transaction, with those of `source`. Both have the same tables. */
export async function copyTables(source: AnyDatabase, target: AnyDatabase): Promise<void> {
  const tables = await tablesParentsFirst(source.dialect === "sqlite" ? source : target);
  if (target.dialect === "postgres") await lockTables(source, target);
  for (const table of tables.toReversed()) await target.db.deleteFrom(table).execute();
  for (const table of tables) {
    for await (const rows of batches(source, table)) await target.db.insertInto(table).values(rows).execute();
  }
  if (target.dialect === "postgres") await advanceSequences(source, target);
}

/** Keeps other writers out of the PostgreSQL `target` until its transaction ends. */
export async function lockTables(source: AnyDatabase, target: AnyDatabase): Promise<void> {
  const tables = (await tablesParentsFirst(source)).map((table) => sql.table(table));
  await sql`lock table ${sql.join(tables)} in exclusive mode`.execute(target.db);
}

/** The same from a SQLite file attached as `backup`. Rows never leave SQLite, so writers wait far less. */
export async function copyAttachedTables(target: AnyDatabase): Promise<void> {
  const tables = await tablesParentsFirst(target);
  for (const table of tables.toReversed()) await target.db.deleteFrom(table).execute();
  for (const table of tables) {
    await sql`insert into ${sql.id("main", table)} select * from ${sql.id("backup", table)}`.execute(
      target.db,
    );
  }
}

async function tablesParentsFirst({ db }: AnyDatabase): Promise<string[]> {
  const { rows } = await sql<{ name: string; parent: string | null }>`
    select t.name, f."table" as parent from sqlite_master t left join pragma_foreign_key_list(t.name) f
    where t.type = 'table' and t.name not like 'sqlite%' and t.name not like 'kysely%'`.execute(db);
  const ordered = new Set<string>();
  const add = (table: string): void => {
    for (const { name, parent } of rows) if (name === table && parent && parent !== table) add(parent);
    ordered.add(table);
  };
  for (const { name } of rows) add(name);
  return [...ordered];
}

async function* batches({ db, dialect }: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  if (dialect === "postgres") {
    await sql`declare copied no scroll cursor for select * from ${sql.table(table)}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from copied`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close copied`.execute(db);
    return;
  }
  const rows: Row[] = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === BATCH_ROWS) yield rows.splice(0);
  }
  if (rows.length > 0) yield rows;
}

/** Forwards only, as in SQLite, so that an order number is never given out twice. */
async function advanceSequences(source: AnyDatabase, { db }: AnyDatabase): Promise<void> {
  const given = await sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence`.execute(
    source.db,
  );
  const { rows } = await sql<{ name: string }>`
    select table_name as name from information_schema.columns
    where table_schema = current_schema() and column_name = 'id' and column_default like 'nextval%'`.execute(
    db,
  );
  for (const { name } of rows) {
    const sequence = sql`pg_get_serial_sequence(${name}, 'id')`;
    const last = given.rows.find((row) => row.name === name)?.seq ?? 0;
    await sql`select setval(${sequence}, greatest(nextval(${sequence}), max(id), ${last})) from ${sql.table(name)}`.execute(
      db,
    );
  }
}
