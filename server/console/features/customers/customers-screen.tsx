import { type ReactElement, useState } from "react";
import type { Customer } from "../../../../core/contract/staff/customers.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SwitchField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { formatPhone } from "../../ui/format.ts";
import { LinesField } from "../../ui/list-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Badge, Empty, Loaded } from "../../ui/states.tsx";
import { type Column, Pager, Table } from "../../ui/table.tsx";
import { useForm } from "../../ui/use-form.ts";
import { useEveryStore } from "../common/stores-field.tsx";
import { useTypedLines } from "../common/use-typed-lines.ts";
import { BlockButton } from "./block-button.tsx";
import { CustomersPage } from "./customers-page.tsx";

function nameOf({ first_name, last_name, email, id }: Customer): string {
  return [first_name, last_name].join(" ").trim() || email || `Customer ${id}`;
}

export function CustomersScreen(): ReactElement {
  const { params } = useShop();
  const [query, setQuery] = useState({ q: "", page: 1 });
  const [edited, setEdited] = useState<Customer>();
  const { stores, choice } = useEveryStore();
  const found = useQuery(
    "GET /staff/stores/:store_id/customers",
    { params, query: { ...query, stores } },
    { keep: true },
  );
  const columns: Column<Customer>[] = [
    {
      header: "Customer",
      cell: (customer) => (
        <>
          <strong>{nameOf(customer)}</strong> {customer.disabled && <Badge tone="danger">Disabled</Badge>}
          {nameOf(customer) !== customer.email && <p className="muted">{customer.email}</p>}
        </>
      ),
    },
    {
      header: "Phone",
      cell: ({ phone }) => <span className="unbroken">{phone ? formatPhone(phone) : "None"}</span>,
    },
    { header: "Segments", cell: ({ segment_ids }) => segment_ids.join(", ") || "None" },
    {
      header: "Actions",
      kind: "actions",
      cell: (customer) => (
        <div className="actions end">
          <BlockButton person={{ name: nameOf(customer), known: { customer_id: customer.id } }}>
            Block
          </BlockButton>
          <Button aria-label={`Edit ${nameOf(customer)}`} onClick={() => setEdited(customer)}>
            Edit
          </Button>
        </div>
      ),
    },
  ];
  return (
    <CustomersPage
      description="Shoppers who made an account here, or have ordered with one."
      actions={choice}
    >
      <Card>
        <TextField
          label="Search customers"
          hideLabel
          type="search"
          placeholder="Name, email or phone"
          value={query.q}
          onChange={(q) => setQuery({ q, page: 1 })}
        />
        <Loaded query={found}>
          {({ customers, total }) => (
            <>
              <Table
                label="Customers"
                columns={columns}
                rows={customers}
                rowKey={({ id }) => id}
                empty={
                  <Empty icon="person" title="No customers found">
                    Guests have no account. Find them by name under Orders.
                  </Empty>
                }
              />
              <Pager page={query.page} total={total} onChange={(page) => setQuery({ ...query, page })} />
            </>
          )}
        </Loaded>
      </Card>
      {edited && <CustomerDialog customer={edited} onClose={() => setEdited(undefined)} />}
    </CustomersPage>
  );
}

function CustomerDialog({ customer, onClose }: { customer: Customer; onClose: () => void }): ReactElement {
  const { params, may } = useShop();
  const { id } = customer;
  const form = useForm({
    initial: customer,
    reread: async () =>
      (
        await api("GET /staff/stores/:store_id/customers", {
          params,
          query: { q: customer.email ?? customer.phone ?? "" },
        })
      ).customers.find((it) => it.id === id),
    async save(_, { segment_ids, disabled }): Promise<void> {
      if (segment_ids)
        await api("PUT /staff/stores/:store_id/customers/:id/segments", {
          params: { ...params, id },
          body: { segment_ids },
        });
      if (disabled !== undefined)
        await api("PATCH /staff/customers/:id", { params: { id }, body: { disabled } });
    },
    done: "Customer saved",
    onSaved: onClose,
  });
  const segments = useTypedLines(form.field("segment_ids"), Number, String);
  return (
    <Dialog title={nameOf(customer)} onClose={onClose}>
      <Form form={form} submit="Save">
        <LinesField
          label="Segments"
          hint="Numbers that your specials include or exclude, one to a line."
          {...segments}
        />
        {may("server_owner") && (
          <SwitchField
            label="Disabled"
            hint="They cannot sign in, or order with this email or phone, at any store on this server."
            {...form.field("disabled")}
          />
        )}
      </Form>
    </Dialog>
  );
}
