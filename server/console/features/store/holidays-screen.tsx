import { type ReactElement, useState } from "react";
import type { SpecialDay } from "../../../../core/model/store.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { dayOf, formatDay, formatTime } from "../../ui/format.ts";
import { Card, Page } from "../../ui/page.tsx";
import { RemoveButton } from "../../ui/remove-button.tsx";
import { Table } from "../../ui/table.tsx";
import { useForm } from "../../ui/use-form.ts";
import { StoresField } from "../common/stores-field.tsx";
import { ClosedDayNotice } from "./closed-day-notice.tsx";

const SET = "PUT /staff/stores/:store_id/special_hours";
const KINDS = [
  { value: true, label: "Closed all day" },
  { value: false, label: "Open at other hours" },
];

function hoursOf({ closed, from, to }: SpecialDay): string {
  const time = (text: string | null): string => formatTime(`2000-01-01T${text}Z`, "UTC");
  return closed ? "Closed" : `${time(from)} to ${time(to)}`;
}

export function HolidaysScreen(): ReactElement {
  const { params, store, orders_while_closed } = useShop();
  const today = dayOf(Date.now(), store.time_zone_identifier);
  const [elsewhere, setElsewhere] = useState<typeof orders_while_closed>([]);
  const form = useForm({
    initial: { date: "", closed: true, from: "10:00", to: "16:00", store_ids: [store.id] },
    async save({ from, to, ...day }): Promise<void> {
      const answer = await api(SET, { params, body: { ...day, ...(!day.closed && { from, to }) } });
      setElsewhere(answer.orders_while_closed.filter(({ store_id }) => store_id !== store.id));
    },
    done: "Holiday saved",
  });
  const remove = (day: SpecialDay): ReactElement => (
    <RemoveButton
      verb="Remove"
      what={`the holiday on ${formatDay(day.date)}`}
      consequence={`${store.name} keeps its usual hours that day.`}
      remove={() => api(SET, { params, body: { date: day.date } })}
      done="Holiday removed"
    />
  );
  return (
    <Page title="Holidays" back={{ href: "/settings", label: "Settings" }}>
      <ClosedDayNotice orders={[...orders_while_closed, ...elsewhere]} />
      <Card
        title="Add a holiday"
        description="Time slots and the opening status follow it. Saving a date again replaces it."
      >
        <Form form={form} submit="Save holiday">
          <div className="fields">
            <TextField label="Date" type="date" required min={today} {...form.field("date")} />
            <SelectField label="Hours" options={KINDS} {...form.field("closed")} />
          </div>
          {!form.value.closed && (
            <div className="fields">
              <TextField label="Opens" type="time" required {...form.field("from")} />
              <TextField label="Closes" type="time" required {...form.field("to")} />
            </div>
          )}
          <StoresField {...form.field("store_ids")} />
        </Form>
      </Card>
      <Card title={`Coming up at ${store.name}`}>
        <Table
          label="Holidays"
          rows={store.special_hours.filter(({ date }) => date >= today)}
          rowKey={({ date }) => date}
          empty={<p className="muted">None. Every day has its usual hours.</p>}
          columns={[
            {
              header: "Date",
              cell: ({ date }) => <strong>{formatDay(date, { weekday: "short", year: "numeric" })}</strong>,
            },
            { header: "Hours", cell: hoursOf },
            { header: "Actions", kind: "actions", cell: remove },
          ]}
        />
      </Card>
    </Page>
  );
}
