import { useStore } from "@nanostores/react";
import { type FormEvent, type ReactElement, useState } from "react";
import type { AddressIn } from "../../../core/contract/delivery.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { deliveryStrategy } from "../../../core/rules/delivery.ts";
import { formatList } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { deliveryLine } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { $form, type Edits, setEdit } from "../../state/checkout-form.ts";
import { saveEdit } from "../../state/edits.ts";
import { Field } from "../../ui/field.tsx";
import { AddressSearch } from "./address-search.tsx";

/** More than this are no help to read. */
const MOST_ZIPCODES_NAMED = 12;

function deliveryArea(store: PublicStore): string | null {
  const codes = store.delivery_zipcodes.map(({ zipcode }) => zipcode);
  const isShortList = codes.length > 0 && codes.length <= MOST_ZIPCODES_NAMED;
  if (!isShortList || deliveryStrategy(store) !== "zipcode") return null;
  return t("{store} delivers to {list}.", { store: store.name, list: formatList(codes) });
}

/** Leads to what the form inside `scope` still lacks, or uses the address if it has all been typed. */
export function continueAddress(scope: HTMLElement | null): void {
  const form = scope?.querySelector<HTMLFormElement>("form.address-form");
  const needed = form?.querySelectorAll<HTMLInputElement>("input:not([autocomplete$=address-line2])") ?? [];
  const blank = [...needed].find(({ value }) => !value.trim());
  // Focus brings the form into view, and with it any refusal.
  (blank ?? form?.querySelector<HTMLElement>("[type=submit]"))?.focus();
  if (!blank) form?.requestSubmit();
}

export function addressEdit({ cart: { delivery_address: saved }, store }: BagProps): AddressIn {
  return {
    street: saved?.street ?? "",
    street2: saved?.street2 ?? "",
    city: saved?.city ?? "",
    state_code: saved?.state_code ?? store.state ?? "",
    zipcode: saved?.zipcode ?? "",
  };
}

/** One line with suggestions where the server has a geocoder, and the address's parts where it has none. */
export function AddressForm({ cart, store, onDone }: BagProps & { onDone: () => void }): ReactElement {
  const settings = useQuery("GET /delivery/settings", {});
  const { edits, editErrors } = useStore($form);
  const [isSaving, setSaving] = useState(false);
  if (!settings.data && !settings.error) return <div className="address-form skeleton" />;

  const hasSearch = settings.data?.autocomplete;
  const typed = edits.address ?? addressEdit({ cart, store });
  const line = edits.address?.line ?? (typed.street && deliveryLine({ ...typed, street2: null }));
  const edit = (changes: Partial<Edits["address"]>): void => setEdit("address", { ...typed, ...changes });
  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    edit({});
    if (await saveEdit("address")) onDone();
    setSaving(false);
  };
  const cancel = (): void => {
    setEdit("address", undefined);
    onDone();
  };
  const field = (name: keyof AddressIn, label: string, autoComplete: string): ReactElement => (
    <Field
      label={label}
      autoComplete={`shipping ${autoComplete}`}
      maxLength={120}
      value={typed[name]}
      onChange={({ currentTarget: { value } }) => edit({ [name]: value })}
    />
  );
  const isCanadian = store.country_code === "CA";
  const problem = edits.address ? editErrors.address?.text : cart.delivery?.message;
  const area = cart.delivery?.can_deliver === false && deliveryArea(store);

  return (
    <form className="address-form" aria-label={t("Where to deliver")} noValidate onSubmit={onSubmit}>
      {hasSearch ? (
        <AddressSearch
          storeId={store.id}
          credit={settings.data?.attribution}
          value={line}
          onChange={(line) => edit({ line })}
        />
      ) : (
        field("street", t("Street address"), "address-line1")
      )}
      <div className="field-pair">
        {field("street2", t("Apt or suite"), "address-line2")}
        {!hasSearch && (
          <>
            {field("city", t("City"), "address-level2")}
            {field("state_code", isCanadian ? t("Province") : t("State"), "address-level1")}
            {field("zipcode", isCanadian ? t("Postal code") : t("Zip code"), "postal-code")}
          </>
        )}
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {area && <p className="muted">{area}</p>}
      <button type="submit" className="button" aria-busy={isSaving}>
        {t("Use this address")}
      </button>
      {cart.delivery?.can_deliver && (
        <button type="button" className="button quiet" onClick={cancel}>
          {t("Keep {street}", { street: cart.delivery_address?.street ?? "" })}
        </button>
      )}
    </form>
  );
}
