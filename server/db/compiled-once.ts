import type { Compilable, CompiledQuery, Insertable } from "kysely";
import { LRUCache } from "lru-cache";
import type { Db, Tables } from "./tables.ts";

const MOST_SHAPES = 50;
/** A long list seldom comes again at the same length. */
const MOST_VALUES = 100;

type Value = string | number | null | readonly Value[] | { readonly [column: string]: Value | undefined };

/**
 * For the queries of every bag and checkout: building one with Kysely takes longer than running it.
 * `build` is called with stand-ins, once for each shape of the arguments. So it may look at a list's length
 * or at what is null, and must hand every string and number to the query untouched.
 */
export function compiledOnce<Values extends Value[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Promise<Row[]> {
  const byDatabase = new WeakMap<object, LRUCache<string, CompiledQuery<Row>>>();

  return async (db, ...values) => {
    const leaves: unknown[] = [];
    const shape = shapeOf(values, leaves);
    if (leaves.length > MOST_VALUES) return (await db.executeQuery(build(db, ...values).compile())).rows;

    const { adapter } = db.getExecutor();
    const shapes = byDatabase.get(adapter) ?? new LRUCache<string, CompiledQuery<Row>>({ max: MOST_SHAPES });
    let query = shapes.get(shape);
    if (!query) {
      query = build(db, ...(withStandIns(values, { next: 0 }) as Values)).compile();
      byDatabase.set(adapter, shapes.set(shape, query));
    }
    const parameters = query.parameters.map((it) => (it instanceof StandIn ? leaves[it.place] : it));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

type Rows<Table extends keyof Tables> = Insertable<Tables[Table]> | Insertable<Tables[Table]>[];

export function insertsInto<Table extends keyof Tables>(
  table: Table,
): (db: Db, rows: Rows<Table>) => Promise<unknown> {
  const insert = compiledOnce((db, rows: Value) => db.insertInto(table).values(rows as never));
  return (db, rows) => insert(db, rows as Value);
}

class StandIn {
  readonly place: number;

  constructor(place: number) {
    this.place = place;
  }

  [Symbol.toPrimitive](): never {
    throw new Error("A query that is compiled once cannot compute with its values.");
  }
}

/** Also collects the strings and numbers, in order. */
function shapeOf(value: Value | undefined, leaves: unknown[]): string {
  if (value === null || value === undefined) return `${value}`;
  if (typeof value !== "object") {
    leaves.push(value);
    return "?";
  }
  let shape = "(";
  for (const [key, inner] of Object.entries(value)) shape += `${key}:${shapeOf(inner, leaves)},`;
  return `${shape})`;
}

function withStandIns(value: Value | undefined, places: { next: number }): unknown {
  if (value === null || value === undefined) return value;
  if (typeof value !== "object") return new StandIn(places.next++);
  if (Array.isArray(value)) return value.map((inner) => withStandIns(inner, places));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withStandIns(inner, places)]));
}
