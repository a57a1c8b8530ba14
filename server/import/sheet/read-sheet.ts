import type { Mapping } from "../../../core/model/import-mapping.ts";
import type { MenuDraft, ProductDraft, RowNote } from "../drafts.ts";
import { importKeyFrom, namesakeKey } from "../menu/import-key.ts";
import { noUsableRows, readProduct } from "../menu/read-menu.ts";
import type { OnProgress } from "../progress.ts";
import { BadValue, ImportRefusal, quote } from "../refusal.ts";
import type { Table } from "../table/table.ts";
import { SheetRow, usesDecimalComma } from "./cells.ts";
import { type Column, mapColumns } from "./columns.ts";
import { type Glossaries, glossariesFor } from "./glossary.ts";
import { groupLots, menuRow } from "./group-lots.ts";
import { withInherited } from "./inherit.ts";
import { checkColumns, checkDispensary, columnDoubts, weightDoubts } from "./questions.ts";
import { holdsFractions } from "./read-potency.ts";
import { type Lot, type RowContext, readLot, whyWithheld } from "./read-row.ts";

/** How a table was understood, which staff need to see most when it is refused. */
export interface SheetReading {
  columns: Column[];
  glossaries: Glossaries;
  /** Guesses about the whole file that staff should check. */
  doubts: string[];
  result: MenuDraft | ImportRefusal;
}

const ROWS_BETWEEN_REPORTS = 2000;

export async function readSheet(
  table: Table,
  mapping: Mapping,
  onProgress?: OnProgress,
): Promise<SheetReading> {
  const columns = mapColumns(table, mapping.columns);
  const glossaries = glossariesFor(mapping);
  const mapped = columns.filter((column) => column.field).sort((a, b) => a.rank - b.rank);
  const decimalComma = usesDecimalComma(table);
  const everyRow = withInherited(table.rows.map((row) => new SheetRow(row, mapped, decimalComma)));
  const chosen = everyRow.filter((row) => {
    const dispensary = row.text("dispensary");
    return dispensary === "" || glossaries.dispensaries.read([dispensary]);
  });
  try {
    checkColumns(table, columns);
    const rows = checkDispensary(glossaries, mapping) === "all" ? everyRow : chosen;
    const result = await readRows(rows, glossaries, onProgress);
    return {
      columns,
      glossaries,
      doubts: [...columnDoubts(rows, columns, glossaries), ...weightDoubts(result)],
      result,
    };
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    return { columns, glossaries, doubts: [], result: error };
  }
}

async function readRows(
  rows: SheetRow[],
  glossaries: Glossaries,
  onProgress?: OnProgress,
): Promise<MenuDraft> {
  const draft: MenuDraft = {
    subject: "menu",
    storeIds: [],
    products: [],
    withdrawn: [],
    skipped: [],
    warnings: [],
  };
  const hasTabs = rows.some((row) => row.source.tab !== rows[0]?.source.tab);
  const add = (notes: RowNote[], row: SheetRow, reason: string): void => {
    const label = [hasTabs && `in ${quote(row.source.tab)}`, row.text("name") && quote(row.text("name"))];
    notes.push({
      row: row.source.row,
      reason: [label.filter(Boolean).join(", "), reason].filter(Boolean).join(": "),
    });
  };
  const orSkip = (row: SheetRow, read: () => void, reason?: string | null): void => {
    try {
      read();
      if (reason) add(draft.skipped, row, reason);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      add(draft.skipped, row, reason ?? error.message);
    }
  };

  const fractions = holdsFractions(rows);
  const ounces = rows.some((row) => row.number(row.text("size")) === 1 / 8);
  const warned = new Set<string>();
  const namesakes = new Map<string | number, Lot[]>();
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_BETWEEN_REPORTS === 0) await onProgress?.(index / rows.length / 2);
    const warn: RowContext["warn"] = (reason) => {
      if (!warned.has(reason)) add(draft.warnings, row, reason);
      warned.add(reason);
    };
    const withheld = whyWithheld(row, glossaries);
    const read = (): void => {
      const lot = readLot(row, { glossaries, fractions, ounces, warn });
      const identity = identityOf(lot);
      if (withheld) draft.withdrawn.push(identity);
      else if (!namesakes.get(identity)?.push(lot)) namesakes.set(identity, [lot]);
    };
    orSkip(row, read, withheld);
  }

  const note = {
    warn: (lot: Lot, reason: string): void => add(draft.warnings, lot.row, reason),
    skip: (lot: Lot, reason: string): void => add(draft.skipped, lot.row, reason),
  };
  for (const [index, [identity, lots]] of [...namesakes].entries()) {
    if (index % ROWS_BETWEEN_REPORTS === 0) await onProgress?.(0.5 + index / namesakes.size / 2);
    for (const [place, group] of groupLots(lots, note).entries()) {
      const { row } = group.lots.reduce((a, b) => (b.row.source.row < a.row.source.row ? b : a));
      orSkip(row, () => {
        const product = readProduct(row.source.row, menuRow(group), (reason) =>
          add(draft.warnings, row, reason),
        );
        draft.products.push({
          ...product,
          identity: typeof identity === "string" ? namesakeKey(identity, place) : identity,
        });
      });
    }
  }

  if (!hasTabs)
    for (const list of [draft.skipped, draft.warnings, draft.products]) list.sort((a, b) => a.row - b.row);
  if (draft.products.length === 0) throw noUsableRows(draft.skipped);
  return draft;
}

function identityOf({ fields }: Lot): ProductDraft["identity"] {
  const { product_id, kind, brand, name, root_subtype, amount } = fields as Record<
    string,
    string | undefined
  >;
  if (!product_id) return importKeyFrom([kind, brand, name, root_subtype, amount?.replace(/\s/g, "")]);
  return /^[1-9]\d{0,14}$/.test(product_id) ? Number(product_id) : JSON.stringify([product_id]);
}
