import type { ReactElement } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../../api/request.ts";
import { useAccount } from "../../api/session.ts";
import { reloadQueries } from "../../api/use-query.ts";
import { Doorway } from "../../ui/doorway.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useForm } from "../../ui/use-form.ts";
import { SignOutButton } from "../sign-in/sign-out-button.tsx";
import { timeZoneOptions } from "../store/time-zones.ts";

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function NewStoreScreen(): ReactElement {
  const { is_server_owner, stores } = useAccount();
  const [, navigate] = useLocation();
  const form = useForm({
    initial: {
      name: "",
      address: "",
      city: "",
      state: "",
      zip: "",
      phone: "",
      time_zone_identifier: OWN_ZONE,
      copy_from: undefined as number | undefined,
    },
    path: "store",
    save: async ({ copy_from, ...store }) => {
      const created = await (copy_from
        ? api("POST /staff/store_copies", { body: { store, copy_from } })
        : api("POST /staff/stores", { body: { store } }));
      await reloadQueries();
      navigate(`/stores/${created.store.id}/setup`);
    },
  });

  if (!is_server_owner) {
    return (
      <Doorway title="No store yet" description="Ask the store's owner to invite you.">
        <SignOutButton />
      </Doorway>
    );
  }
  const back = stores.length > 0 && (
    <Link href="/" className="button">
      Go back
    </Link>
  );
  return (
    <Doorway title="Your store" description="Shoppers see this on the menu. You can change all of it later.">
      <Form form={form} submit="Create store" secondary={back}>
        <TextField label="Store name" required autoComplete="organization" {...form.field("name")} />
        <TextField label="Street address" autoComplete="address-line1" {...form.field("address")} />
        <div className="fields">
          <TextField label="City" autoComplete="address-level2" {...form.field("city")} />
          <TextField
            label="State or province"
            required
            autoComplete="address-level1"
            {...form.field("state")}
          />
          <TextField label="ZIP or postal code" autoComplete="postal-code" {...form.field("zip")} />
          <TextField label="Phone" type="tel" {...form.field("phone")} />
        </div>
        <SelectField
          label="Time zone"
          options={timeZoneOptions(OWN_ZONE)}
          {...form.field("time_zone_identifier")}
        />
        {stores.length > 0 && (
          <SelectField
            label="Start from"
            hint="Another store gives its hours, look and checkout, and in the same state its taxes and limits. Check the local rates."
            options={[
              { value: undefined, label: "The usual settings" },
              ...stores.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            {...form.field("copy_from")}
          />
        )}
      </Form>
    </Doorway>
  );
}
