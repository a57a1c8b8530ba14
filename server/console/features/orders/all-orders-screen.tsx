import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import { RESERVATION_STATUSES } from "../../../../core/model/fulfilment.ts";
import { formatMoney } from "../../../../core/model/money.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { type Column, Pager, Table } from "../../ui/table.tsx";
import { at } from "../../ui/use-form.ts";
import { MODE_NAMES } from "../common/words.ts";
import { StatusBadge } from "./order-card.tsx";
import { OrdersPage } from "./orders-page.tsx";
import { STATUSES, shopperName } from "./words.ts";

const STATUS_OPTIONS = [
  { value: "", label: "Any" },
  ...RESERVATION_STATUSES.map((value) => ({ value, label: STATUSES[value].label })),
];

export function AllOrdersScreen(): ReactElement {
  const { params, store } = useShop();
  const [query, setQuery] = useState({ q: "", status: "", from: "", to: "", page: 1 });
  const filter = { value: query, onChange: (next: typeof query): void => setQuery({ ...next, page: 1 }) };
  const found = useQuery("GET /staff/stores/:store_id/orders", { params, query }, { keep: true });
  const columns: Column<OrderSummary>[] = [
    {
      header: "Order",
      cell: (order) => (
        <Link href={`/orders/${order.id}`} className="row-link">
          #{order.id} {shopperName(order)}
        </Link>
      ),
    },
    { header: "Placed", cell: (order) => formatDateTime(order.created_at, store.time_zone_identifier) },
    { header: "Type", cell: (order) => MODE_NAMES[order.reservation_mode] },
    { header: "Status", cell: (order) => <StatusBadge status={order.status} /> },
    { header: "Total", kind: "number", cell: (order) => formatMoney(order.amount) },
  ];
  return (
    <OrdersPage>
      <Card>
        <div className="fields">
          <TextField label="Search" type="search" placeholder="Name or #" {...at(filter, "q")} />
          <SelectField label="Status" options={STATUS_OPTIONS} {...at(filter, "status")} />
          <TextField label="From" type="date" {...at(filter, "from")} />
          <TextField label="To" type="date" {...at(filter, "to")} />
        </div>
        <Loaded query={found}>
          {({ orders, total }) => (
            <>
              <Table
                label="Orders"
                columns={columns}
                rows={orders}
                rowKey={({ id }) => id}
                empty={<Empty icon="orders" title="No orders found" />}
              />
              <Pager page={query.page} total={total} onChange={(page) => setQuery({ ...query, page })} />
            </>
          )}
        </Loaded>
      </Card>
    </OrdersPage>
  );
}
