import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { formatDateTime } from "../../ui/format.ts";
import { Card, Page, Tabs } from "../../ui/page.tsx";
import { Table } from "../../ui/table.tsx";
import { ImportPanel } from "./import-panel.tsx";
import { outcomeLine } from "./outcome-line.ts";
import { SyncPanel } from "./sync-panel.tsx";

const TABS = [
  { href: "/import", label: "From a file" },
  { href: "/import/sync", label: "Automatic updates" },
];

const IMPORTS_SHOWN = 10;

export function ImportScreen(): ReactElement {
  return (
    <Page title="Import menu">
      <Tabs label="Ways to import" tabs={TABS} current="/import" />
      <ImportPanel />
      <EarlierImports />
    </Page>
  );
}

export function SyncScreen(): ReactElement {
  return (
    <Page title="Import menu">
      <Tabs label="Ways to import" tabs={TABS} current="/import/sync" />
      <SyncPanel />
    </Page>
  );
}

function EarlierImports(): ReactElement | null {
  const { params, store } = useShop();
  const { data } = useQuery("GET /staff/stores/:store_id/imports", { params });
  const ended = data?.imports.filter(({ status }) => status === "done" || status === "failed") ?? [];
  if (ended.length === 0) return null;
  return (
    <Card title="Latest imports">
      <Table
        label="Latest imports"
        rows={ended.slice(0, IMPORTS_SHOWN)}
        rowKey={({ id }) => id}
        columns={[
          { header: "File", cell: ({ file_name }) => <strong className="file-name">{file_name}</strong> },
          {
            header: "When",
            cell: ({ created_at }) => formatDateTime(created_at, store.time_zone_identifier),
          },
          { header: "Result", kind: "sentence", cell: outcomeLine },
        ]}
      />
    </Card>
  );
}
