import { WEIGHTS } from "../../../core/model/weights.ts";
import { checkExtent } from "../limits.ts";
import { fieldOfHeader } from "../sheet/headers.ts";
import { fieldsOf, isObject, textOf } from "../values/fields.ts";
import { tableOf } from "./find-table.ts";
import type { Table } from "./table.ts";

const LISTS = ["products", "hits", "items", "menu", "menu_items", "inventory", "data", "results"];
const VARIANTS = /^(variants|variations|sizes|weights|prices|options)$/;
const OWN_PRICE = new RegExp(`^((discounted|special)_)?price_(${WEIGHTS.join("|")})$`);

type Cell = [header: string, text: string];

/** JSON with a spreadsheet's fields, such as `name`, `category` and `price`. Undefined for any other. */
export function jsonTable(document: unknown): Table | undefined {
  const entries = listIn(document);
  if (!entries || entries.some(hasOwnPrice)) return undefined;
  const positions = new Map<string, number>();
  const rows: { row: number; cells: string[] }[] = [];
  for (const [index, entry] of entries.entries()) {
    for (const variant of variantsOf(entry)) {
      const cells: string[] = [];
      for (const [header, text] of variant) {
        if (!positions.has(header)) positions.set(header, positions.size);
        cells[positions.get(header) ?? 0] = text;
      }
      checkExtent(rows.push({ row: index + 1, cells }), positions.size);
    }
  }
  const headers = [...positions.keys()];
  const fields = headers.map(fieldOfHeader);
  const isMenu = fields.includes("name") && fields.some((field) => field?.includes("price"));
  return isMenu ? tableOf(headers, rows) : undefined;
}

function listIn(document: unknown): unknown[] | undefined {
  if (Array.isArray(document)) return document;
  const fields = fieldsOf(document);
  if (isObject(fields.store)) return undefined;
  const inner = LISTS.map((name) => fields[name]);
  return inner.find(Array.isArray) ?? inner.filter(isObject).map(listIn).find(Boolean);
}

function hasOwnPrice(entry: unknown): boolean {
  return Object.keys(fieldsOf(entry)).some((name) => OWN_PRICE.test(name) || name === "search_attributes");
}

/** A row for each variant, whose cells come last and so win over the product's. */
function* variantsOf(entry: unknown): Generator<Cell[]> {
  const fields = Object.entries(fieldsOf(entry));
  const list = fields.find(([name, it]) => VARIANTS.test(name) && Array.isArray(it) && it.some(isObject));
  const shared = fields.flatMap((field) => (field === list ? [] : cellsOf(...field)));
  if (!list) return yield shared;
  for (const variant of list[1] as unknown[]) {
    const own = Object.entries(fieldsOf(variant)).flatMap(([name, value]) =>
      cellsOf(name.replace(/^(name|title|label)$/, "variant_name").replace(/^id$/, "variant_id"), value),
    );
    yield [...shared, ...own];
  }
}

function cellsOf(header: string, value: unknown): Cell[] {
  if (header === "") return [];
  if (Array.isArray(value)) {
    const texts = value.map((it) => (isObject(it) ? (it.url ?? it.src ?? it.name ?? "") : it));
    return [[header, texts.filter((it) => typeof it === "string").join(", ")]];
  }
  if (!isObject(value)) return [[header, String(value)]];
  const fields = fieldsOf(value);
  const { value: figure = fields.amount, unit } = fields;
  if (textOf(figure)) return [[header, `${textOf(figure)} ${textOf(unit)}`]];
  return Object.entries(fields).flatMap(([name, it]) => cellsOf(`${header}_${name}`, it));
}
