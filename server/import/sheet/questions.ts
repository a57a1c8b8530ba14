import type { Mapping } from "../../../core/model/import-mapping.ts";
import type { MenuDraft } from "../drafts.ts";
import { SOLD_BY_WEIGHT } from "../menu/read-details.ts";
import { ImportRefusal, quote } from "../refusal.ts";
import type { Table } from "../table/table.ts";
import type { SheetRow } from "./cells.ts";
import type { Column } from "./columns.ts";
import type { Glossaries } from "./glossary.ts";
import { readSize } from "./sizes.ts";

/** What only staff can settle about a spreadsheet. */

const NAMES_LISTED = 20;
const VAGUE_STOCK = /^(quantity|qty|units|count)\W*$/i;

/** Headers that suggest a field, each beside the fields that would make it needless. */
const TELLING_HEADERS: [header: RegExp, field: RegExp][] = [
  [/qty|quantit|stock|inventory|on.?hand/i, /^(stock(?!_unit)|in_stock)/],
  [/(sale|special|promo|discount\w*).?price/i, /^(sale|compare)_price/],
  [/thc/i, /thc/],
];

export function checkColumns({ headers, withheld }: Table, columns: readonly Column[]): void {
  const hasName = columns.some(({ field }) => field === "name");
  const hasPrice = columns.some(({ field }) => field?.includes("price"));
  if (hasName && hasPrice) return;
  const missing = [!hasName && "product names", !hasPrice && "prices"].filter(Boolean).join(" or ");
  const cost =
    !hasPrice && withheld.length > 0
      ? ` ${quote(withheld[0])} is taken for what the shop paid and is never read; if shoppers pay it, rename it "Price".`
      : "";
  throw new ImportRefusal(
    "columns_required",
    `No column of ${missing} was recognized among ${listed(headers)}. If this is a menu, say which column is which.${cost}`,
  );
}

/** Whether every row is this store's, or only those of the chosen dispensary. */
export function checkDispensary({ dispensaries }: Glossaries, { dispensary }: Mapping): "all" | "chosen" {
  const terms = dispensaries.terms();
  if (terms.some((term) => term.meaning)) return "chosen";
  if (terms.length === 0 || (terms.length === 1 && dispensary === null)) return "all";
  const names = listed(terms.map((term) => term.value));
  throw new ImportRefusal(
    "dispensary_required",
    dispensary === null
      ? `The file holds the menus of ${terms.length} dispensaries: ${names}. Say which one is meant.`
      : `The file has no dispensary ${quote(dispensary)}, only ${names}. Say which one is meant.`,
  );
}

export function columnDoubts(
  rows: readonly SheetRow[],
  columns: readonly Column[],
  glossaries: Glossaries,
): string[] {
  const doubts: string[] = [];
  const stock = columns.find(
    ({ field, rank, header }) => field === "stock" && rank >= 0 && VAGUE_STOCK.test(header),
  );
  const counted = rows.filter((row) => row.text("stock"));
  const asInName = counted.filter(
    (row) => readSize(row.text("name")).count === row.number(row.text("stock")),
  );
  if (
    stock &&
    counted.length > 0 &&
    (counted.length * 2 < rows.length || asInName.length * 3 > counted.length)
  ) {
    doubts.push(
      `${quote(stock.header)} is read as stock, but it is mostly blank or repeats the pack size in the name. If it is not stock, unmap it.`,
    );
  }
  const unread = columns.filter(
    ({ header, field, rank, values }) =>
      field === null &&
      rank >= 0 &&
      values.some((value) => /\d/.test(value)) &&
      TELLING_HEADERS.some(
        ([words, read]) => words.test(header) && !columns.some((it) => read.test(it.field ?? "")),
      ),
  );
  if (unread.length > 0) {
    doubts.push(
      `These columns were not read: ${listed(unread.map((it) => it.header))}. If they matter, say what they hold.`,
    );
  }
  for (const [noun, glossary] of [
    ["categories", glossaries.categories],
    ["lineages", glossaries.lineages],
  ] as const) {
    const unknown = glossary.terms().flatMap(({ value, meaning }) => (meaning === undefined ? value : []));
    if (unknown.length > 0) doubts.push(`These ${noun} were not recognized: ${listed(unknown)}.`);
  }
  return doubts;
}

export function weightDoubts({ products }: MenuDraft): string[] {
  const unweighed = products.filter(
    ({ details, offers }) =>
      SOLD_BY_WEIGHT.includes(details.kind) &&
      !details.net_weight_grams &&
      offers.some((it) => it.weight === "each"),
  );
  if (unweighed.length === 0) return [];
  const names = unweighed.slice(0, 3).map(({ details }) => quote(details.name));
  return [
    `Purchase limits need a weight, and none is stated for ${unweighed.length} of the products, such as ${names.join(", ")}.`,
  ];
}

function listed(names: readonly string[]): string {
  const more = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "";
  return names.slice(0, NAMES_LISTED).map(quote).join(", ") + more;
}
