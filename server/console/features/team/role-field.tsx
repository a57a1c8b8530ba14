import type { ReactElement } from "react";
import { type Role, STORE_ROLES, type StoreRole } from "../../../../core/contract/staff/roles.ts";
import { SelectField } from "../../ui/fields.tsx";
import type { Binding } from "../../ui/use-form.ts";

export const ROLE_NAMES: Record<Role, string> = {
  staff: "Staff",
  owner: "Owner",
  server_owner: "Server owner",
};

export const ROLE_OPTIONS = STORE_ROLES.map((value) => ({ value, label: ROLE_NAMES[value] }));

const POWERS: Record<StoreRole, string> = {
  staff: "Works the orders, pauses ordering and marks products sold out.",
  owner: "Does everything in this store, including settings, sales and the team.",
};

export function RoleField(role: Binding<StoreRole>): ReactElement {
  return <SelectField label="Role" hint={POWERS[role.value]} options={ROLE_OPTIONS} {...role} />;
}
