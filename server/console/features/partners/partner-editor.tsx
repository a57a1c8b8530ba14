import { type ReactElement, useRef } from "react";
import { useLocation } from "wouter";
import type { BrandPartner, Operator, PartnerConfig } from "../../../../core/model/partner.ts";
import { api, type RequestOf } from "../../api/request.ts";
import { Button } from "../../ui/button.tsx";
import { confirm } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { type Binding, useForm } from "../../ui/use-form.ts";
import { GroupFields } from "./group-fields.tsx";
import { PARTNER_WORDS, type Partner, type PartnerTable } from "./kinds.ts";
import { SiteFields } from "./site-fields.tsx";

export function PartnerEditor(props: { table: PartnerTable; partner: Partner; title: string }): ReactElement {
  const { table, partner, title } = props;
  const { noun, plural, purpose } = PARTNER_WORDS[table];
  const [, navigate] = useLocation();
  const { busy, run } = useAction();
  const savedId = useRef(partner.id);
  const form = useForm({
    initial: partner,
    path: "partner",
    save: async ({ id, ...fields }) => {
      const body = { partner: fields } as RequestOf<`POST /staff/${PartnerTable}`>["body"];
      const saved = await (id
        ? api(`PUT /staff/${table}/:id`, { params: { id }, body })
        : api(`POST /staff/${table}`, { body }));
      savedId.current = saved.partner.id;
    },
    done: "Saved",
    onSaved: () => navigate(`/partners/${table}/${savedId.current}`, { replace: true }),
  });
  const remove = async (): Promise<void> => {
    const body = "Its pages stop working at once. Stores and their orders stay.";
    if (!(await confirm({ title: `Delete this ${noun}?`, body, action: "Delete", danger: true }))) return;
    if (await run(() => api(`DELETE /staff/${table}/:id`, { params: { id: partner.id } }), "Deleted"))
      navigate(`/partners/${table}`, { replace: true });
  };
  const actions = partner.id > 0 && (
    <Button icon="trash" busy={busy} onClick={remove}>
      Delete
    </Button>
  );
  return (
    <Page
      title={title}
      description={purpose}
      back={{ href: `/partners/${table}`, label: plural }}
      actions={actions}
    >
      <Form
        form={form}
        submit={partner.id || form.isDirty || table !== "partner_configs" ? undefined : "Save"}
      >
        {"store_id" in partner ? (
          <SiteFields site={form as Binding<Partner> as Binding<PartnerConfig>} saved={partner} />
        ) : (
          <GroupFields group={form as Binding<Partner> as Binding<Operator | BrandPartner>} />
        )}
      </Form>
    </Page>
  );
}
