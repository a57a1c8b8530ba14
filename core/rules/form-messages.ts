import { t } from "../words/t.ts";

/** What a form says of a field that it cannot take. Account forms have words of their own. */
export const FORM_MESSAGES = {
  get required(): string {
    return t("Please fill out this field.");
  },
  get email(): string {
    return t("Please enter an email address.");
  },
  get url(): string {
    return t("Please enter a URL.");
  },
  get phone(): string {
    return t("Please enter a valid US phone number.");
  },
  get numeric(): string {
    return t("Please enter a numeric value.");
  },
  get whole(): string {
    return t("Please enter a whole number.");
  },
  max: (most: number | string): string =>
    t("Please enter a numeric value less than or equal to {most}.", { most }),
  min: (least: number | string): string =>
    t("Please enter a numeric value greater than or equal to {least}.", { least }),
  maxLength: (most: number): string => t("Please use no more than {most} characters.", { most }),
  minLength: (least: number): string => t("Please use at least {least} characters.", { least }),
  password: (least: number): string =>
    t("Please enter a password with a minimum of {least} characters.", { least }),
} as const;
