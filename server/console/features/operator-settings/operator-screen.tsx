import type { ReactElement } from "react";
import { useParams } from "wouter";
import type { OperatorSettings } from "../../../../core/model/operator-settings.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { Form } from "../../ui/form.tsx";
import { Page, Tabs } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { BackupsSection } from "./backups-section.tsx";
import { FeatureSection, GeneralSection, LegalSection, MarketplaceSection } from "./sections.tsx";

const GENERAL = { href: "/server", label: "General", Section: GeneralSection };

const TABS = [
  GENERAL,
  { href: "/server/marketplace", label: "Marketplace", Section: MarketplaceSection },
  { href: "/server/legal", label: "Legal", Section: LegalSection },
  { href: "/server/features", label: "Features", Section: FeatureSection },
  { href: "/server/backups", label: "Backups", Section: BackupsSection },
];

type Tab = (typeof TABS)[number];

export function OperatorScreen(): ReactElement {
  const { section } = useParams();
  const tab = TABS.find(({ href }) => href === `/server/${section}`) ?? GENERAL;
  const query = useQuery("GET /staff/operator_settings", {});
  return (
    <Page title="Server settings" description="These hold for every store on this server.">
      <Tabs label="Server settings" tabs={TABS} current={tab.href} />
      <Loaded query={query}>
        {({ settings }) => <SettingsForm key={tab.href} settings={settings} tab={tab} />}
      </Loaded>
    </Page>
  );
}

function SettingsForm({ settings, tab }: { settings: OperatorSettings; tab: Tab }): ReactElement {
  const form = useForm({
    initial: settings,
    path: "settings",
    reread: async () => (await api("GET /staff/operator_settings", {})).settings,
    save: (_, changes) => api("PATCH /staff/operator_settings", { body: { settings: changes } }),
    done: "Settings saved",
  });
  return (
    <Form form={form}>
      <tab.Section form={form} />
    </Form>
  );
}
