import { type ReactElement, useState } from "react";
import type { StoreRole } from "../../../../core/contract/staff/roles.ts";
import type { Team } from "../../../../core/contract/staff/team.ts";
import { useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { RemoveButton } from "../../ui/remove-button.tsx";
import { SecretDialog } from "../../ui/secret-dialog.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { useForm } from "../../ui/use-form.ts";
import { ROLE_NAMES, RoleField } from "./role-field.tsx";
import type { TeamCalls } from "./team-calls.ts";

export function ApiKeys({ keys, calls }: { keys: Team["keys"]; calls: TeamCalls }): ReactElement {
  const zone = useShop().store.time_zone_identifier;
  const [isAdding, setAdding] = useState(false);
  const columns: Column<Team["keys"][number]>[] = [
    { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
    { header: "Key", cell: ({ hint }) => <code className="unbroken">…{hint}</code> },
    { header: "Role", cell: ({ role }) => ROLE_NAMES[role] },
    {
      header: "Last used",
      cell: (key) => (key.last_used_at ? formatDateTime(key.last_used_at, zone) : "Never"),
    },
    {
      header: "Actions",
      kind: "actions",
      cell: ({ id, name }) => (
        <RemoveButton
          verb="Revoke"
          what={name}
          consequence="Any program that uses this key stops working at once."
          remove={() => calls.revokeKey(id)}
        />
      ),
    },
  ];
  return (
    <Card
      title="API keys"
      description="For programs, such as a bridge to your point of sale."
      actions={
        <Button icon="add" onClick={() => setAdding(true)}>
          New key
        </Button>
      }
    >
      {keys.length > 0 && <Table label="API keys" columns={columns} rows={keys} rowKey={({ id }) => id} />}
      {isAdding && <NewKeyDialog calls={calls} onClose={() => setAdding(false)} />}
    </Card>
  );
}

function NewKeyDialog({ calls, onClose }: { calls: TeamCalls; onClose: () => void }): ReactElement {
  const [token, setToken] = useState("");
  const form = useForm({
    initial: { name: "", role: "staff" as StoreRole },
    save: async ({ name, role }) => setToken((await calls.createKey(name, role)).token),
  });
  return token ? (
    <SecretDialog title="Your new key" noun="key" secret={token} onClose={onClose}>
      Programs send it as <code>Authorization: Bearer KEY</code>.
    </SecretDialog>
  ) : (
    <Dialog title="New API key" onClose={onClose}>
      <Form form={form} submit="Create key">
        <TextField label="Name" hint="What will use it." required {...form.field("name")} />
        {calls.changeRole && <RoleField {...form.field("role")} />}
      </Form>
    </Dialog>
  );
}
