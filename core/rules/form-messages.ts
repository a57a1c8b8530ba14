/** What a form says of a field that it cannot take. Account forms have words of their own. */
export const FORM_MESSAGES = {
  required: "Please fill out this field.",
  email: "Please enter an email address.",
  url: "Please enter a URL.",
  phone: "Please enter a valid US phone number.",
  numeric: "Please enter a numeric value.",
  whole: "Please enter a whole number.",
  max: (most: number | string): string => `Please enter a numeric value less than or equal to ${most}.`,
  min: (least: number | string): string => `Please enter a numeric value greater than or equal to ${least}.`,
  maxLength: (most: number): string => `Please use no more than ${most} characters.`,
  minLength: (least: number): string => `Please use at least ${least} characters.`,
  password: (least: number): string => `Please enter a password with a minimum of ${least} characters.`,
} as const;
