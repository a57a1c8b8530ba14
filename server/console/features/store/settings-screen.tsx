import type { ReactElement } from "react";
import { useParams } from "wouter";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Tile } from "../common/tile.tsx";
import { MenuLink } from "./menu-link.tsx";
import { SECTIONS, type Section } from "./sections.ts";
import { useStoreForm } from "./store-form.ts";
import { TaxNotice } from "./taxes/tax-notice.tsx";
import { StoreWarnings } from "./warnings.tsx";

const HOLIDAYS = {
  key: "holidays",
  title: "Holidays",
  summary: "Dates that are closed, or have other hours",
  icon: "pause",
} as const;
const TILES = [...SECTIONS.slice(0, 2), HOLIDAYS, ...SECTIONS.slice(2)];

export function SettingsScreen(): ReactElement {
  const { section: wanted } = useParams();
  const section = SECTIONS.find(({ key }) => key === wanted);
  if (section) return <SectionPage key={section.key} section={section} />;
  return (
    <Page title="Settings" actions={<MenuLink />}>
      <StoreWarnings />
      <TaxNotice />
      <ul className="tiles">
        {TILES.map(({ key, icon, title, summary }) => (
          <Tile key={key} href={`/settings/${key}`} {...{ icon, title, summary }} />
        ))}
      </ul>
    </Page>
  );
}

function SectionPage({ section: { key, title, Fields } }: { section: Section }): ReactElement {
  const form = useStoreForm({ done: "Saved" });
  return (
    <Page title={title} back={{ href: "/settings", label: "Settings" }}>
      {(key === "hours" || key === "delivery") && <StoreWarnings />}
      <Form form={form}>
        <Fields form={form} />
      </Form>
    </Page>
  );
}
