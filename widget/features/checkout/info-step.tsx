import type { FormEvent, InputHTMLAttributes, ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { storeWord } from "../../copy/labels.ts";
import { type CustomerField, setCustomerField, updateForm } from "../../state/checkout-form.ts";
import { profile } from "../../state/page.ts";
import { Field } from "../../ui/field.tsx";
import { dateAsRead, maskDate } from "../account/mask-date.ts";
import { DocumentPhoto } from "./document-photo.tsx";
import { offersToRemember, rememberDetails } from "./known-details.ts";
import type { StepProps } from "./steps.tsx";

export function InfoStep({ checkout, onDone }: StepProps): ReactElement {
  const { cart, store, form, requirements, infoErrors } = checkout;

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const inputs = [...event.currentTarget.querySelectorAll("input")];
    const wrong = inputs.filter(({ name }) => name in infoErrors);
    // An error outlives its field when the store stops asking for it, and must not hold the form up then.
    updateForm({
      fieldErrors: Object.fromEntries(wrong.map(({ name }) => [name, infoErrors[name as CustomerField]])),
    });
    wrong[0]?.focus();
    if (wrong.length > 0) return;
    rememberDetails();
    onDone();
  };
  const field = (
    name: CustomerField,
    label: string,
    input: InputHTMLAttributes<HTMLInputElement> & { hint?: string },
  ): ReactElement => (
    <Field
      name={name}
      label={label}
      value={form.customer[name]}
      error={form.fieldErrors[name]}
      maxLength={254}
      required
      onChange={({ currentTarget: { value } }) =>
        setCustomerField(name, name === "birthDate" ? maskDate(value) : value)
      }
      {...input}
      {...(profile().isShared && { autoComplete: "off" })}
    />
  );

  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      <div className="field-pair">
        {field("firstName", t("First name"), { autoComplete: "given-name" })}
        {field("lastName", t("Last name"), { autoComplete: "family-name" })}
      </div>
      {field("email", t("Email"), { type: "email", autoComplete: "email" })}
      {field("phone", t("Phone"), { type: "tel", autoComplete: "tel-national" })}
      {(requirements.birthDate || form.customer.birthDate) &&
        field("birthDate", t("Date of birth"), {
          inputMode: "numeric",
          autoComplete: "bday",
          placeholder: t("mm/dd/yyyy"),
          hint: [
            dateAsRead(form.customer.birthDate),
            t("You must be {age} or older. Staff will check your ID.", { age: cart.minimum_age }),
          ]
            .filter(Boolean)
            .join(" "),
        })}
      {requirements.medicalNumber &&
        field("mmjIdNumber", storeWord(store, "medical_id", t("Medical ID number")), { autoComplete: "off" })}
      {requirements.governmentId && (
        <DocumentPhoto cartUuid={cart.uuid} name="governmentIdentificationUrl" label={t("Government ID")} />
      )}
      {requirements.medicalPhotos && (
        <>
          <DocumentPhoto
            cartUuid={cart.uuid}
            name="mmjIdFrontUrl"
            label={storeWord(store, "med_card_front", t("Medical card, front"))}
          />
          <DocumentPhoto
            cartUuid={cart.uuid}
            name="mmjIdBackUrl"
            label={storeWord(store, "med_card_back", t("Medical card, back"))}
          />
        </>
      )}
      {(requirements.governmentId || requirements.medicalPhotos) && (
        <p className="field-note">{t("Only the store’s staff can see your photos.")}</p>
      )}
      {offersToRemember() && (
        <label className="check">
          <input
            type="checkbox"
            checked={form.remembers}
            onChange={({ currentTarget: { checked } }) => {
              updateForm({ remembers: checked });
              if (!checked) rememberDetails();
            }}
          />
          {t("Remember me on this device")}
        </label>
      )}
      <button type="submit" className="button primary">
        {t("Continue")}
      </button>
    </form>
  );
}
