import { type ReactElement, useEffect } from "react";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { reloadQueries } from "../../api/use-query.ts";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { useForm } from "../../ui/use-form.ts";

export function Messages({ order }: { order: StaffOrder }): ReactElement {
  const params = { ...useShop().params, id: order.id };
  const { firstName } = order.customer;
  const form = useForm({
    initial: { body: "" },
    save: (body) => api("POST /staff/stores/:store_id/orders/:id/messages", { params, body }),
  });

  // Runs again with each refresh of the order, which covers a failure and a tab that was hidden.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the params follow from the order
  useEffect(() => {
    if (order.unread_messages === 0 || document.hidden) return;
    api("POST /staff/stores/:store_id/orders/:id/read", { params }).then(reloadQueries, () => {});
  }, [order]);

  return (
    <Card title="Messages" description={`${firstName} reads and answers them on the receipt.`}>
      <div className="thread" role="log" aria-label="Messages">
        {order.messages.map(({ id, sender, body, created_at }) => (
          <div key={id} className={`bubble from-${sender}`}>
            <p>{body}</p>
            <small className="muted">
              {sender === "staff" ? "Store" : firstName} ·{" "}
              {formatDateTime(created_at, order.store.time_zone_identifier)}
            </small>
          </div>
        ))}
      </div>
      {order.can_message ? (
        <Form form={form} submit="Send">
          <TextField label={`Message to ${firstName}`} rows={2} maxLength={500} {...form.field("body")} />
        </Form>
      ) : (
        <p className="muted">Messages are closed for this order.</p>
      )}
    </Card>
  );
}
