import type { Key, ReactElement, ReactNode } from "react";
import { Button } from "./button.tsx";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `number` aligns right. `actions` does too, and hides its header. `sentence` gets a phone's whole width. */
  kind?: "number" | "actions" | "sentence";
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** Drawn in place of a table with no rows. */
  empty?: ReactNode;
}

/** On a phone each row becomes a block, headed by its first cell. */
export function Table<Row>({ label, columns, rows, rowKey, empty }: TableProps<Row>): ReactNode {
  if (rows.length === 0 && empty) return empty;
  return (
    <table className="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ header, kind }) => (
            <th key={header} scope="col" data-kind={kind}>
              <span className={kind === "actions" ? "unseen" : undefined}>{header}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={rowKey(row)}>
            {columns.map(({ header, kind, cell }) => (
              <td key={header} data-kind={kind} data-header={header}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagerProps {
  page: number;
  total: number;
  perPage?: number;
  onChange: (page: number) => void;
}

export function Pager({ page, total, perPage = 50, onChange }: PagerProps): ReactElement | null {
  if (total <= perPage && page === 1) return null;
  const last = Math.min(total, page * perPage);
  return (
    <div className="actions end">
      <span className="muted">
        {Math.min(last, (page - 1) * perPage + 1)}–{last} of {total.toLocaleString("en-US")}
      </span>
      <Button
        icon="left"
        aria-label="Previous page"
        disabled={page === 1}
        onClick={() => onChange(page - 1)}
      />
      <Button
        icon="right"
        aria-label="Next page"
        disabled={last >= total}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}
