import { type ReactElement, type ReactNode, useState } from "react";
import { type Dollars, formatMoney } from "../../../../core/model/money.ts";
import { useShop } from "../../api/session.ts";
import type { Query } from "../../api/use-query.ts";
import { SwitchField } from "../../ui/fields.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Badge, Loaded, type Tone } from "../../ui/states.tsx";
import { type Column, Pager, Table } from "../../ui/table.tsx";

const PER_PAGE = 20;

interface Entry<Status> {
  reservation_id: number;
  store_name?: string;
  amount: Dollars;
  status: Status;
  reference: string;
  last_error: string | null;
  created_at: string;
}

interface Filter {
  query: { page: number; per_page: number; status: "failed" | undefined };
  set: (page: number, onlyFailed: boolean) => void;
}

export function useLogFilter(): Filter {
  const [[page, onlyFailed], setState] = useState<[number, boolean]>([1, false]);
  return {
    query: { page, per_page: PER_PAGE, status: onlyFailed ? "failed" : undefined },
    set: (...state) => setState(state),
  };
}

interface LogProps<Status extends string, Data> {
  title: string;
  description: string;
  filter: Filter;
  log: Query<Data>;
  rowsOf: (data: Data) => Entry<Status>[];
  statuses: Record<Status, [label: string, tone: Tone]>;
  /** What can be done about a failed one. */
  remedies: (orderId: number) => ReactNode;
}

/** Payments or payouts, a page at a time. */
export function MoneyLog<Status extends string, Data extends { total: number }>(
  props: LogProps<Status, Data>,
): ReactElement {
  const { title, description, filter, log, rowsOf, statuses, remedies } = props;
  const zone = useShop().store.time_zone_identifier;
  const onlyFailed = filter.query.status !== undefined;
  const columns: Column<Entry<Status>>[] = [
    {
      header: "Order",
      cell: ({ reservation_id, store_name, reference, last_error }) => (
        <>
          #{reservation_id} {store_name}
          <p className="hint">{reference}</p>
          {last_error && <p className="problem">{last_error}</p>}
        </>
      ),
    },
    { header: "Ordered", cell: ({ created_at }) => formatDateTime(created_at, zone) },
    {
      header: "Status",
      cell: ({ status }) => <Badge tone={statuses[status][1]}>{statuses[status][0]}</Badge>,
    },
    { header: "Amount", kind: "number", cell: ({ amount }) => formatMoney(amount) },
    {
      header: "Actions",
      kind: "actions",
      cell: (row) => row.status === "failed" && <div className="actions">{remedies(row.reservation_id)}</div>,
    },
  ];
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
              rowKey={(row) => row.reservation_id}
              empty={<p className="muted">{onlyFailed ? "None has failed." : "None yet."}</p>}
            />
            <Pager
              page={filter.query.page}
              perPage={PER_PAGE}
              total={data.total}
              onChange={(page) => filter.set(page, onlyFailed)}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
