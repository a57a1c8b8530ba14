import { type ReactElement, useState } from "react";
import { type AnswerOf, api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { SwitchField } from "../../ui/fields.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Badge, Loaded } from "../../ui/states.tsx";
import { type Column, Pager, Table } from "../../ui/table.tsx";
import { useAction } from "../../ui/use-action.ts";

const LIST = "GET /staff/stores/:store_id/deliveries";
const PER_PAGE = 10;

type Delivery = AnswerOf<typeof LIST>["deliveries"][number];

const BADGES = {
  pending: <Badge tone="info">Waiting</Badge>,
  sent: <Badge tone="good">Sent</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
};

export function Deliveries(): ReactElement {
  const { params, store } = useShop();
  const [page, setPage] = useState(1);
  const [onlyFailed, setOnlyFailed] = useState(false);
  const query = { page, per_page: PER_PAGE, status: onlyFailed ? ("failed" as const) : undefined };
  const log = useQuery(LIST, { params, query }, { keep: true, everyMs: 3000 });
  const { busy, run } = useAction();
  const retry = (id: number): Promise<boolean> =>
    run(() => api("POST /staff/stores/:store_id/deliveries/:id/retry", { params: { ...params, id } }));

  const columns: Column<Delivery>[] = [
    {
      header: "Message",
      cell: ({ subject, recipient, status, last_error }) => (
        <>
          {subject}
          <p className="hint">{recipient}</p>
          {status !== "sent" && last_error && <p className="problem">{last_error}</p>}
        </>
      ),
    },
    { header: "When", cell: ({ created_at }) => formatDateTime(created_at, store.time_zone_identifier) },
    { header: "Status", cell: ({ status }) => BADGES[status] },
    {
      header: "Actions",
      kind: "actions",
      cell: ({ id, status }) =>
        status === "failed" && (
          <Button busy={busy} onClick={() => retry(id)}>
            Retry
          </Button>
        ),
    },
  ];

  const filter = (isOn: boolean): void => {
    setOnlyFailed(isOn);
    setPage(1);
  };
  return (
    <Card title="Log" actions={<SwitchField label="Failures only" value={onlyFailed} onChange={filter} />}>
      <Loaded query={log}>
        {({ deliveries, total }) => (
          <>
            <Table
              label="Log"
              columns={columns}
              rows={deliveries}
              rowKey={({ id }) => id}
              empty={
                <p className="muted">{onlyFailed ? "Nothing has failed." : "Nothing has been sent yet."}</p>
              }
            />
            <Pager page={page} perPage={PER_PAGE} total={total} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
