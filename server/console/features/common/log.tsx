import { type Key, type ReactElement, useState } from "react";
import type { Query } from "../../api/use-query.ts";
import { SwitchField } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { type Column, Pager, Table } from "../../ui/table.tsx";

export interface LogFilter {
  query: { page: number; per_page: number; status: "failed" | undefined };
  set: (page: number, onlyFailed: boolean) => void;
}

export function useLogFilter(perPage = 20): LogFilter {
  const [[page, onlyFailed], setState] = useState<[number, boolean]>([1, false]);
  return {
    query: { page, per_page: perPage, status: onlyFailed ? "failed" : undefined },
    set: (...state) => setState(state),
  };
}

export interface LogProps<Row, Data> {
  title: string;
  description: string;
  filter: LogFilter;
  log: Query<Data>;
  rowsOf: (data: Data) => Row[];
}

/** What was sent or paid, a page at a time, with a switch for the failures. */
export function Log<Row, Data extends { total: number }>(
  props: LogProps<Row, Data> & { columns: Column<Row>[]; rowKey: (row: Row) => Key },
): ReactElement {
  const { title, description, filter, log, rowsOf, columns, rowKey } = props;
  const { page, per_page, status } = filter.query;
  const onlyFailed = status !== undefined;
  const toggle = (
    <SwitchField label="Failures only" value={onlyFailed} onChange={(isOn) => filter.set(1, isOn)} />
  );
  return (
    <Card title={title} description={description} actions={toggle}>
      <Loaded query={log}>
        {(data) => (
          <>
            <Table
              label={title}
              columns={columns}
              rows={rowsOf(data)}
              rowKey={rowKey}
              empty={<p className="muted">{onlyFailed ? "Nothing has failed." : "Nothing yet."}</p>}
            />
            <Pager
              page={page}
              perPage={per_page}
              total={data.total}
              onChange={(next) => filter.set(next, onlyFailed)}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
