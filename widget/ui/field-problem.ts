import { FORM_MESSAGES } from "../../core/rules/form-messages.ts";

/** What is wrong with a field by its own attributes, in the same words in every browser. */
export function fieldProblem(input: HTMLInputElement): string | undefined {
  const { validity, type, value } = input;
  if (validity.badInput && type === "number") return FORM_MESSAGES.numeric;
  if (input.required && !value.trim()) return FORM_MESSAGES.required;
  if (validity.typeMismatch) return type === "url" ? FORM_MESSAGES.url : FORM_MESSAGES.email;
  if (validity.patternMismatch && type === "tel") return FORM_MESSAGES.phone;
  if (validity.rangeOverflow && type === "number") return FORM_MESSAGES.max(input.max);
  if (validity.rangeUnderflow && type === "number") return FORM_MESSAGES.min(input.min);
  if (validity.stepMismatch && Number(input.step || 1) === 1) return FORM_MESSAGES.whole;
  if (validity.tooLong) return FORM_MESSAGES.maxLength(input.maxLength);
  if (validity.tooShort)
    return FORM_MESSAGES[type === "password" ? "password" : "minLength"](input.minLength);
  return validity.valid ? undefined : input.validationMessage;
}
