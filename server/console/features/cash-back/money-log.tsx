import type { ReactElement, ReactNode } from "react";
import { type Dollars, formatMoney } from "../../../../core/model/money.ts";
import { useShop } from "../../api/session.ts";
import { formatDateTime } from "../../ui/format.ts";
import { Badge, type Tone } from "../../ui/states.tsx";
import type { Column } from "../../ui/table.tsx";
import { Log, type LogProps } from "../common/log.tsx";

interface Entry<Status> {
  reservation_id: number;
  store_name?: string;
  amount: Dollars;
  status: Status;
  reference: string;
  last_error: string | null;
  created_at: string;
}

interface MoneyLogProps<Status extends string, Data> extends LogProps<Entry<Status>, Data> {
  statuses: Record<Status, [label: string, tone: Tone]>;
  /** What can be done about a failed one. */
  remedies: (orderId: number) => ReactNode;
}

/** Payments or payouts, a page at a time. */
export function MoneyLog<Status extends string, Data extends { total: number }>({
  statuses,
  remedies,
  ...log
}: MoneyLogProps<Status, Data>): ReactElement {
  const zone = useShop().store.time_zone_identifier;
  const columns: Column<Entry<Status>>[] = [
    {
      header: "Order",
      cell: ({ reservation_id, store_name, reference, last_error }) => (
        <>
          <strong>#{reservation_id}</strong> {store_name}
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
  return <Log {...log} columns={columns} rowKey={(row) => row.reservation_id} />;
}
