import { type MapStore, map } from "nanostores";
import type { ReservationSlot } from "../../../core/contract/stores.ts";
import type { CheckoutSection } from "../../../core/modes.ts";
import type { CustomerErrors } from "../../../core/rules/customer.ts";

export type CustomerField = "firstName" | "lastName" | "email" | "phone" | "birthDate";

export interface CheckoutForm {
  customer: Record<CustomerField, string>;
  /** Undefined until the earliest is offered. Null once a chosen one is lost, so that none is assumed. */
  slot: ReservationSlot | null | undefined;
  paymentMethod: string | null;
  message: string;
  /** Null for the first that is not complete. */
  openSection: CheckoutSection | null;
  fieldErrors: CustomerErrors;
  error: string | null;
  isPlacing: boolean;
}

export const EMPTY_FORM: CheckoutForm = {
  customer: { firstName: "", lastName: "", email: "", phone: "", birthDate: "" },
  slot: undefined,
  paymentMethod: null,
  message: "",
  openSection: null,
  fieldErrors: {},
  error: null,
  isPlacing: false,
};

/** Outlives the screen, so that a trip back to the bag or the menu loses nothing. */
export const $form: MapStore<CheckoutForm> = map(EMPTY_FORM);

export function updateForm(changes: Partial<CheckoutForm>): void {
  $form.set({ ...$form.get(), ...changes });
}
