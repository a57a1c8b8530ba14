import type { CustomerType } from "../model/customer-type.ts";
import type { ReservationMode } from "../model/fulfilment.ts";
import type { Store } from "../model/store.ts";
import type { Agreement } from "../model/store-checkout.ts";
import { messages } from "../words/t.ts";

type RequiringStore = Pick<
  Store,
  | "medical"
  | "birth_date_required"
  | "pickup_id_required"
  | "delivery_id_required"
  | "medical_documentation_requirement"
  | "checkout_agreement_versions"
>;

/** What a shopper must give, beyond a name, a phone number and an email address. */
export interface Requirements {
  birthDate: boolean;
  governmentId: boolean;
  medicalPhotos: boolean;
  medicalNumber: boolean;
  agreements: Agreement[];
}

/** A customer type of null was never stated, and is asked only for what the store's own settings name. */
export function checkoutRequirements(
  store: RequiringStore,
  mode: ReservationMode,
  customerType: CustomerType | null = null,
): Requirements {
  const isExcused = customerType === "adult_use" && store.medical;
  const medical = isExcused
    ? "none"
    : (store.medical_documentation_requirement ?? (customerType === "medical" ? "number" : "none"));
  // At a kiosk, staff see the documents themselves.
  const takesPhotos = mode !== "kiosk";
  return {
    birthDate: store.birth_date_required,
    governmentId:
      takesPhotos && (mode === "delivery" ? store.delivery_id_required : store.pickup_id_required),
    medicalPhotos: takesPhotos && medical.includes("photo"),
    medicalNumber: medical.includes("number"),
    agreements: store.checkout_agreement_versions.filter((it) => (it.reservation_mode ?? mode) === mode),
  };
}

const DOCUMENTS = [
  ["governmentIdentificationUrl", "governmentId"],
  ["mmjIdFrontUrl", "medicalPhotos"],
  ["mmjIdBackUrl", "medicalPhotos"],
  ["mmjIdNumber", "medicalNumber"],
] as const;

const MISSING: Record<DocumentField, string> = messages({
  governmentIdentificationUrl: "Please add a photo of your government ID.",
  mmjIdFrontUrl: "Please add a photo of the front of your medical card.",
  mmjIdBackUrl: "Please add a photo of the back of your medical card.",
  mmjIdNumber: "Please fill out this field.",
});

export type DocumentField = (typeof DOCUMENTS)[number][0];

/** A message for each required document that is missing. */
export function documentErrors(
  requirements: Requirements,
  given: Partial<Record<DocumentField, string | null>>,
): Partial<Record<DocumentField, string>> {
  const missing = DOCUMENTS.filter(([field, need]) => requirements[need] && !given[field]?.trim());
  return Object.fromEntries(missing.map(([field]) => [field, MISSING[field]]));
}

export function missingAgreements({ agreements }: Requirements, agreedIds: readonly number[]): Agreement[] {
  return agreements.filter((it) => it.consent_requirement === "required" && !agreedIds.includes(it.id));
}

/** Whether a guest may order. `authDisabled` is true where the page offers no sign-in, as in headless mode. */
export function guestCheckout(
  { guest_checkout_setting: setting }: Pick<Store, "guest_checkout_setting">,
  { authDisabled }: { authDisabled: boolean },
): boolean {
  return !setting?.enforced && (authDisabled || !setting?.disabled);
}
