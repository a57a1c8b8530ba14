import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { Tile } from "../common/tile.tsx";
import { besideItsField } from "./field-at-fault.ts";
import { plainWarning } from "./plain-words.ts";
import { SECTIONS, type Section } from "./sections.ts";
import { MenuLink } from "./website-fields.tsx";

export function SettingsScreen(): ReactElement {
  const { section: wanted } = useParams();
  const section = SECTIONS.find(({ key }) => key === wanted);
  if (section) return <SectionPage key={section.key} section={section} />;
  return (
    <Page title="Settings" actions={<MenuLink />}>
      <Warnings />
      <ul className="tiles">
        {SECTIONS.map(({ key, icon, title, summary }) => (
          <Tile key={key} href={`/settings/${key}`} {...{ icon, title, summary }} />
        ))}
      </ul>
    </Page>
  );
}

function SectionPage({ section: { key, title, Fields } }: { section: Section }): ReactElement {
  const { store, params } = useShop();
  const form = useForm({
    initial: store,
    path: "store",
    save: (_, changes) =>
      api("PATCH /staff/stores/:store_id", { params, body: { store: changes } }).catch(besideItsField),
    done: "Saved",
  });
  return (
    <Page title={title} back={{ href: "/settings", label: "Settings" }}>
      {(key === "hours" || key === "delivery") && <Warnings />}
      <Form form={form}>
        <Fields form={form} />
      </Form>
    </Page>
  );
}

function Warnings(): ReactElement[] {
  return useShop().warnings.map((warning) => (
    <Notice key={warning} tone="warning">
      {plainWarning(warning)}
    </Notice>
  ));
}
