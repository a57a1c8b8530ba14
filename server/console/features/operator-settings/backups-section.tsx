import type { ReactElement } from "react";
import { DAY } from "../../../../core/model/time.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Badge, Loaded, Notice } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

const OVERDUE = 2 * DAY;

export function BackupsSection(): ReactElement {
  const zone = useShop().store.time_zone_identifier;
  return (
    <Loaded query={useQuery("GET /staff/backups", {})}>
      {({ backups, kept }) => {
        const [latest] = backups;
        const isOverdue = latest && Date.now() - Date.parse(latest.made_at) > OVERDUE;
        return (
          <Card
            title="Backups"
            description={
              kept > 0
                ? `One is made each day, and the last ${kept} are kept.`
                : "Daily backups are switched off."
            }
          >
            {latest?.error && <Notice tone="danger">The last backup failed: {latest.error}</Notice>}
            {isOverdue && <Notice tone="warning">There has been no backup for over two days.</Notice>}
            <Table
              label="Backups"
              rows={backups}
              rowKey={({ made_at }) => made_at}
              empty={
                <p className="muted">
                  None yet.{kept > 0 && " The first comes about ten minutes after the server starts."}
                </p>
              }
              columns={[
                { header: "Made", cell: ({ made_at }) => <strong>{formatDateTime(made_at, zone)}</strong> },
                { header: "File", kind: "sentence", cell: ({ file }) => <code>{file}</code> },
                {
                  header: "Size",
                  kind: "number",
                  cell: ({ bytes }) =>
                    bytes === null ? (
                      <Badge tone="danger">Failed</Badge>
                    ) : (
                      `${(bytes / 1e6).toFixed(1)}\u00a0MB`
                    ),
                },
              ]}
            />
            <p className="muted">
              Copy them to another machine, and keep the encryption key in a third place. A backup’s ID photos
              and secrets open only with that key.
            </p>
          </Card>
        );
      }}
    </Loaded>
  );
}
