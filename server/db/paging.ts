import { type SelectQueryBuilder, sql } from "kysely";

export interface Paging {
  /** From 1. */
  page: number;
  per_page: number;
}

export function pageOf<T>(items: readonly T[], { page, per_page }: Paging): T[] {
  return items.slice((page - 1) * per_page, page * per_page);
}

export function limitToPage<Db, Table extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, Table, Row>,
  { page, per_page }: Paging,
): SelectQueryBuilder<Db, Table, Row> {
  return query.limit(per_page).offset((page - 1) * per_page);
}

/** One page of an ordered query, and the count of rows on all of its pages. */
export async function readPage<Db, Table extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, Table, Row>,
  paging: Paging,
): Promise<{ rows: Row[]; total: number }> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { rows: await limitToPage(query, paging).execute(), total };
}
