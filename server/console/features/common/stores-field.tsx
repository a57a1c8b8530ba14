import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { Account } from "../../../../core/contract/staff/accounts.ts";
import { saved } from "../../api/saved.ts";
import { useAccount, useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { ChecksField } from "../../ui/list-fields.tsx";
import type { Binding } from "../../ui/use-form.ts";

export function useOwnStores(): Account["stores"] {
  return useAccount().stores.filter(({ role }) => role === "owner");
}

/** Nothing, for someone who owns one store. */
export function StoresField(props: Binding<number[]> & { hint?: string }): ReactElement | null {
  const stores = useOwnStores();
  if (stores.length < 2) return null;
  return (
    <div className="stack">
      <ChecksField
        label="Stores"
        options={stores.map(({ id, name }) => ({ value: id, label: name }))}
        {...props}
      />
      {props.value.length < stores.length && (
        <div>
          <Button onClick={() => props.onChange(stores.map(({ id }) => id))}>Tick all stores</Button>
        </div>
      )}
    </div>
  );
}

const $showsAll = saved("all-stores");

/** Whether lists and reports are of all the owner's stores, and the switch for that. */
export function useEveryStore(): { stores: "all" | undefined; choice: ReactElement | null } {
  const { store, may } = useShop();
  const hasSeveral = useOwnStores().length > 1 && may("owner");
  const isOn = Boolean(useStore($showsAll)) && hasSeveral;
  const options = [
    { value: false, label: store.name },
    { value: true, label: "All my stores" },
  ];
  return {
    stores: isOn ? "all" : undefined,
    choice: hasSeveral ? (
      <SelectField
        label="Show"
        hideLabel
        options={options}
        value={isOn}
        onChange={(all) => $showsAll.set(all ? "yes" : "")}
      />
    ) : null,
  };
}
