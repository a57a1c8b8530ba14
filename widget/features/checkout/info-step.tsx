import { useStore } from "@nanostores/react";
import type { FormEvent, InputHTMLAttributes, ReactElement } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { customerErrors } from "../../../core/rules/customer.ts";
import { Field } from "../../ui/field.tsx";
import { $form, type CustomerField, updateForm } from "./form.ts";

/** Adds the slashes, since a phone's number pad has none. */
export function maskDate(typed: string): string {
  const unslashed = /^(\d\d)\/?(\d{1,2})(\d{0,4})$/.exec(typed);
  const looksLikeMonth = Number(unslashed?.[1]) <= 12;
  return unslashed && looksLikeMonth ? unslashed.slice(1).filter(Boolean).join("/") : typed;
}

function change(name: CustomerField, typed: string): void {
  const { customer, fieldErrors } = $form.get();
  const { [name]: _fixed, ...others } = fieldErrors;
  updateForm({
    customer: { ...customer, [name]: name === "birthDate" ? maskDate(typed) : typed },
    fieldErrors: others,
  });
}

export function InfoStep({ store, onDone }: { store: PublicStore; onDone: () => void }): ReactElement {
  const { customer, fieldErrors } = useStore($form);

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const errors = { ...fieldErrors, ...customerErrors(customer, store.birth_date_required) };
    updateForm({ fieldErrors: errors });
    const firstWrong = [...event.currentTarget.querySelectorAll("input")].find(({ name }) => name in errors);
    if (firstWrong) firstWrong.focus();
    else onDone();
  };
  const field = (
    name: CustomerField,
    label: string,
    input: InputHTMLAttributes<HTMLInputElement> & { hint?: string },
  ): ReactElement => (
    <Field
      name={name}
      label={label}
      value={customer[name]}
      error={fieldErrors[name]}
      maxLength={254}
      required
      onChange={(event) => change(name, event.currentTarget.value)}
      {...input}
    />
  );

  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      <div className="field-pair">
        {field("firstName", "First name", { autoComplete: "given-name" })}
        {field("lastName", "Last name", { autoComplete: "family-name" })}
      </div>
      {field("email", "Email", { type: "email", autoComplete: "email" })}
      {field("phone", "Phone", { type: "tel", autoComplete: "tel-national" })}
      {store.birth_date_required &&
        field("birthDate", "Date of birth", {
          inputMode: "numeric",
          autoComplete: "bday",
          placeholder: "mm/dd/yyyy",
          hint: `You must be ${store.checkout_age_minimum} or older. Staff will check your ID.`,
        })}
      <button type="submit" className="button primary">
        Continue
      </button>
    </form>
  );
}
