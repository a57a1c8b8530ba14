import { messages, t } from "../words/t.ts";
import { isEmail, parseBirthDate, parsePhone } from "./customer.ts";
import { FORM_MESSAGES } from "./form-messages.ts";

/** The checks on an account's details, shared by its forms and the server. */

const MIN_PASSWORD_LENGTH = 10;

export const ACCOUNT_MESSAGES = messages({
  required: "Required",
  emailTaken: "This email is already taken.",
  checkTheErrors: "Please check the red errors above.",
});

type Check = [isValid: (text: string) => unknown, message: () => string];

const NAME: Check = [(text) => text.length <= 100, () => FORM_MESSAGES.maxLength(100)];

const CHECKS = {
  email: [(text) => isEmail(text.trim()), () => t("Please enter a valid email address.")],
  phone: [parsePhone, () => t("Phone is an invalid number")],
  password: [
    (text) => text.length >= MIN_PASSWORD_LENGTH,
    () => t("Must be at least {least} characters", { least: MIN_PASSWORD_LENGTH }),
  ],
  current_password: [() => true, () => ""],
  first_name: NAME,
  last_name: NAME,
  nickname: NAME,
  birth_date: [parseBirthDate, () => t("Please enter a date as mm/dd/yyyy.")],
} satisfies Record<string, Check>;

export type AccountField = keyof typeof CHECKS;
export type AccountDetails = { [Field in AccountField]?: string | null | undefined };
export type AccountErrors = Partial<Record<AccountField, string>>;

/** A message for each detail that is wrong, or that is `required` and blank. */
export function accountErrors(details: AccountDetails, required: readonly AccountField[]): AccountErrors {
  const errors: AccountErrors = {};
  for (const [field, [isValid, message]] of Object.entries(CHECKS) as [AccountField, Check][]) {
    const text = details[field] ?? "";
    if (text.trim() === "") {
      if (required.includes(field)) errors[field] = ACCOUNT_MESSAGES.required;
    } else if (!isValid(text)) errors[field] = message();
  }
  return errors;
}
