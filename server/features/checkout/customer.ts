import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import type { Instant } from "../../../core/model/time.ts";
import { minimumAges } from "../../../core/rules/ages.ts";
import { customerErrors, parseBirthDate, parsePhone } from "../../../core/rules/customer.ts";
import { ageInYears } from "../../../core/rules/store-time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { PricedBag } from "../carts/bag.ts";

export interface Contact {
  first_name: string;
  last_name: string;
  email: string;
  phone: string;
  birth_date: string | null;
}

/** The details in the form that is stored and compared. */
export function contactOf(customer: CheckoutRequest["customer"]): Contact {
  return {
    first_name: customer.firstName.trim(),
    last_name: customer.lastName.trim(),
    email: customer.email.trim().toLowerCase(),
    phone: parsePhone(customer.phone) ?? "",
    birth_date: parseBirthDate(customer.birthDate),
  };
}

export function isSameContact(a: Contact, b: Contact): boolean {
  return (["first_name", "last_name", "email", "phone"] as const).every(
    (field) => a[field].toLowerCase() === b[field].toLowerCase(),
  );
}

export function checkCustomer(
  customer: CheckoutRequest["customer"],
  { store, cart, customerType }: PricedBag,
  now: Instant,
): void {
  const errors = customerErrors(customer, store.birth_date_required);
  if (Object.keys(errors).length > 0) {
    const details = Object.entries(errors).map(([field, message]) => `${field}: ${message}`);
    throw new ApiError("invalid_customer", details.join(" "), errors);
  }
  const birthDate = parseBirthDate(customer.birthDate);
  const minimum = minimumAges(store, cart.reservation_mode)[customerType];
  if (birthDate && ageInYears(birthDate, now, store.time_zone_identifier) < minimum) {
    const named = { minimum, store: store.name };
    const message =
      minimum > minimumAges(store)[customerType]
        ? t("You must be at least {minimum} years old to have an order delivered from {store}.", named)
        : t("You must be at least {minimum} years old to order from {store}.", named);
    throw new ApiError("under_age", message, { birthDate: message });
  }
}
