import { type RawBuilder, sql } from "kysely";
import { batches } from "../../batches.ts";
import type { Db, Tables } from "../tables.ts";
import { keyringOf, PREFIX_LENGTH, SEALED } from "./keyring.ts";

interface SealedColumn {
  table: keyof Tables;
  column: string;
  /** The columns that name a row. */
  key: string[];
  /** What an operator calls these. */
  noun: string;
  isBytes?: true;
  only?: RawBuilder<unknown>;
  /** Without its key the value is emptied. Otherwise its row goes. */
  keepsRow?: true;
}

export const SEALED_COLUMNS: SealedColumn[] = [
  { table: "uploads", column: "bytes", key: ["uuid"], noun: "ID photos of orders and bags", isBytes: true },
  {
    table: "user_photos",
    column: "bytes",
    key: ["user_id", "kind"],
    noun: "ID photos in profiles",
    isBytes: true,
  },
  {
    table: "reservations",
    column: "mmj_id_number",
    key: ["id"],
    noun: "medical card numbers",
    keepsRow: true,
  },
  { table: "webhooks", column: "secret", key: ["id"], noun: "webhooks" },
  { table: "webhooks", column: "url", key: ["id"], noun: "webhooks" },
  {
    table: "menu_syncs",
    column: "source",
    key: ["store_id"],
    noun: "menu sources and point-of-sale connections",
  },
  {
    table: "reward_programs",
    column: "alpineiq_key",
    key: ["store_id"],
    noun: "Alpine IQ keys",
    keepsRow: true,
  },
  { table: "second_factors", column: "secret", key: ["user_id"], noun: "second factors of staff" },
  {
    table: "outbox",
    column: "payload",
    key: ["id"],
    noun: "unsent messages",
    only: sql`channel in ('mail', 'sms', 'webhook')`,
  },
];

/** The rows whose value does, or does not, start with one of these. */
function starting(
  { column, isBytes, only }: SealedColumn,
  test: "in" | "not in",
  prefixes: string[],
): RawBuilder<unknown> {
  const values = prefixes.map((prefix) => (isBytes ? Buffer.from(prefix) : prefix));
  const start = sql`substr(${sql.ref(column)}, 1, ${sql.lit(prefixes[0]?.length ?? PREFIX_LENGTH)})`;
  return sql`length(${sql.ref(column)}) > 0 and ${only ?? sql`true`} and ${start} ${sql.raw(test)} (${sql.join(values)})`;
}

/** Seals what is in the clear or under an earlier key, and resolves to the tables that it changed. It can be cut off and run again. */
export async function sealAll(db: Db): Promise<string[]> {
  const keys = keyringOf(db);
  const changed = new Set<string>();
  for (const sealed of SEALED_COLUMNS) {
    const [table, column] = [sql.table(sealed.table), sql.ref(sealed.column)];
    const isDue = starting(sealed, "not in", [SEALED + keys.ids[0]]);
    const due = await sql<
      Record<string, unknown>
    >`select ${sql.join(sealed.key.map(sql.ref))} from ${table} where ${isDue}`.execute(db);
    for (const batch of batches(due.rows, sealed.isBytes ? 10 : 500)) {
      changed.add(sealed.table);
      await db.transaction().execute(async (transaction) => {
        for (const row of batch) {
          const isRow = sql.join(
            sealed.key.map((name) => sql`${sql.ref(name)} = ${row[name]}`),
            sql` and `,
          );
          const { rows } = await sql<{
            value: string | Buffer | null;
          }>`select ${column} as value from ${table} where ${isRow}`.execute(transaction);
          // A running server may change it meanwhile.
          for (const { value } of rows)
            await sql`update ${table} set ${column} = ${keys.seal(keys.open(value))} where ${isRow} and ${column} = ${value}`.execute(
              transaction,
            );
        }
      });
    }
  }
  return [...changed];
}

/** Removes what is sealed with these keys, and resolves to how many of each kind that was. */
export async function dropSealed(db: Db, keyIds: string[]): Promise<Map<string, number>> {
  const dropped = new Map<string, number>();
  for (const sealed of SEALED_COLUMNS) {
    const table = sql.table(sealed.table);
    const change = sealed.keepsRow
      ? sql`update ${table} set ${sql.ref(sealed.column)} = null`
      : sql`delete from ${table}`;
    const { numAffectedRows } = await sql`${change} where ${starting(
      sealed,
      "in",
      keyIds.map((id) => SEALED + id),
    )}`.execute(db);
    if (numAffectedRows) dropped.set(sealed.noun, (dropped.get(sealed.noun) ?? 0) + Number(numAffectedRows));
  }
  return dropped;
}
