import { t } from "../words/t.ts";
import { FORM_MESSAGES } from "./form-messages.ts";

/** The checks on a shopper's details, shared by the checkout form and the server. */

export interface Customer {
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  birthDate?: string | null | undefined;
}

export type CustomerErrors = Partial<Record<keyof Customer, string>>;

/** Text copied from a contact card or a chat may hold direction marks, joiners and wide digits. */
export function asSeen(pasted: string): string {
  return pasted.normalize("NFKC").replace(/[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}

/** The ten digits of a North American number however it is punctuated, or null. */
export function parsePhone(text: string): string | null {
  return /^1?(\d{10})$/.exec(asSeen(text).replace(/[\s().+/\p{Pd}\u2212]/gu, ""))?.[1] ?? null;
}

/** A real date typed as mm/dd/yyyy or yyyy-mm-dd, in the second form; or null. */
export function parseBirthDate(text: string): string | null {
  const parts =
    /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/.exec(asSeen(text).trim())?.groups ??
    /^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})$/.exec(asSeen(text).trim())?.groups;
  if (!parts) return null;
  const [year, month, day] = [Number(parts.year), Number(parts.month), Number(parts.day)];
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = year >= 1900 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : null;
}

export function isEmail(text: string): boolean {
  return /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/.test(text) && !/\p{C}/u.test(text);
}

export function customerErrors(customer: Customer, birthDateRequired: boolean): CustomerErrors {
  const errors: CustomerErrors = {};
  const check = (field: keyof Customer, isValid: (text: string) => unknown, message: string): void => {
    const text = customer[field]?.trim();
    if (!text) errors[field] = FORM_MESSAGES.required;
    else if (!isValid(text)) errors[field] = message;
  };
  const isName = (text: string): boolean => text.length <= 100;
  check("firstName", isName, FORM_MESSAGES.maxLength(100));
  check("lastName", isName, FORM_MESSAGES.maxLength(100));
  check("email", isEmail, FORM_MESSAGES.email);
  check("phone", parsePhone, FORM_MESSAGES.phone);
  if (birthDateRequired || customer.birthDate?.trim()) {
    check("birthDate", parseBirthDate, t("Please enter a date as mm/dd/yyyy."));
  }
  return errors;
}
