import type { Fault, FaultCode, FaultParams } from "./fault.ts";

/** `beside` is shown next to the field. `alone` needs no field, and without it the field's name comes first. */
export type Wording = { beside: string; alone?: string } | { beside?: undefined; alone: string };

/** One language's words. `tsc` names each fault that it lacks. */
type FaultWords = { [Code in FaultCode]: (params: FaultParams[Code]) => Wording };

const mustBe = (field: string, expected: string, given: string): Required<Wording> => ({
  beside: `Must be ${expected}, but is ${given}.`,
  alone: `${field} must be ${expected}, but is ${given}.`,
});

const limitRule = (index: number): string => `cart_limit_policy.cart_limit_rules[${index}]`;

const ENGLISH: FaultWords = {
  required: () => ({ beside: "Is required" }),
  malformed: ({ detail }) => ({ beside: detail }),
  not_an_object: () => ({ beside: "Must be an object" }),
  nested_too_deeply: ({ limit }) => ({ beside: `Must be nested at most ${limit} levels deep` }),
  credentials_missing: () => ({ beside: "Must have user, or cognito_token and store_id" }),
  reason_missing: () => ({ beside: "Is required to cancel or reject an order" }),
  not_above_zero: () => ({ beside: "Must be above zero" }),
  before_first_day: () => ({ beside: "Must not be before the first day" }),

  special_day_twice: () => ({ beside: "Must not repeat a date" }),
  special_day_vague: () => ({ beside: "Must have both from and to, unless the day is closed" }),
  zipcode_invalid: ({ index, country, given }) =>
    mustBe(
      `delivery_zipcodes[${index}]`,
      country === "CA" ? "a postal code or its first three characters" : "a five-digit zip code",
      given,
    ),
  limit_without_types: ({ index }) => ({
    beside: "Add at least one category",
    alone: `${limitRule(index)} must list its product_types.`,
  }),
  limit_not_a_weight: ({ index }) => ({
    alone: `${limitRule(index)} is an equivalency rule, so its unit must be g or oz.`,
  }),
  agreement_ids_repeated: () => ({ alone: "checkout_agreement_versions must each have an id of their own." }),
  language_unknown: ({ given, known }) => mustBe("languages", `among ${known}`, given),
  override_unusable: ({ language, english, problem }) => ({
    beside: `The wording for “${english}” cannot be used: ${problem}.`,
    alone: `message_overrides.${language} cannot use its wording for "${english}": ${problem}.`,
  }),
  state_unknown: ({ given }) => mustBe("state", "a US state or a Canadian province", given),
  time_zone_unknown: ({ given }) => ({
    alone: `time_zone_identifier must be a zone such as "America/Denver" or "Mountain Time (US & Canada)", but is ${given}.`,
  }),

  tax_name_unknown: ({ field, given, known }) => ({
    alone: `${field} names ${given}, but ${known ? `can name only: ${known}` : "has nothing that it could name"}.`,
  }),
  tax_rate_too_high: ({ name, most, given }) => mustBe(name, `at most ${most}%`, `${given}%`),
  tax_covers_nothing: ({ name }) => ({ alone: `The tax "${name}" would fall on no product or no customer.` }),
  sales_tax_too_low: ({ place, rate, given }) =>
    mustBe(
      "sales_tax_rate",
      `the state and local rates together, at least ${rate}% in ${place}`,
      `${given}%`,
    ),
  sales_tax_fixed: ({ place, given }) =>
    mustBe("sales_tax_rate", `0 beside the taxes of ${place}`, `${given}%`),

  conditions_missing: ({ special_type: type }) => ({ alone: `A ${type} special needs conditions.${type}` }),
  target_price_unsupported: ({ special_type: type }) => ({
    alone: `A ${type} special cannot set a target price`,
  }),
  tiers_missing: ({ special_type: type }) => ({ alone: `conditions.${type} needs at least one tier` }),
  tier_amount_missing: ({ field }) => ({ alone: `Every tier needs ${field}` }),
  amount_missing: ({ discount_type, field }) => ({ alone: `A ${discount_type} discount needs ${field}` }),
  time_without_date: ({ edge }) => ({ alone: `${edge}_time needs ${edge}_date; daily hours go in schedule` }),
  ends_before_start: () => ({ alone: "The special ends before it starts" }),
  promo_code_blank: () => ({ alone: "promo_code must not be blank" }),
  promo_code_taken: ({ title }) => ({
    beside: `"${title}" has this code on the same days. Choose another code, or end that special first.`,
    alone: `promo_code is taken on the same days by the special "${title}"`,
  }),
  reservation_modes_empty: () => ({ alone: "The special needs at least one reservation mode" }),

  reset_unproved: ({ at_stake }) => ({
    alone: `This email was never verified, so a reset would remove the account's ${at_stake.join(", ")}. Send a texted code, or start_afresh.`,
  }),

  bank_phone_unverified: () => ({ alone: "Verify your phone number by text first." }),
  bank_texts_off: () => ({ alone: "Linking a bank needs a texted code, and this site cannot send texts." }),
  bank_user_exists: () => ({ alone: "A user is already associated with this phone number." }),
  bank_user_blocked: () => ({ alone: "Account disabled." }),
  bank_account_linked: () => ({ alone: "This bank account already exists." }),
  bank_account_not_checking: () => ({ alone: "Only a checking account can be linked." }),
  bank_codes_exhausted: () => ({ alone: "Too many tries. Please wait 10 minutes." }),
};

export const FAULT_CODES = Object.keys(ENGLISH) as FaultCode[];

export function wordingOf<Code extends FaultCode>({ code, params }: Fault<Code>): Wording {
  return ENGLISH[code](params);
}

/** The fault for someone who writes requests or files, and so knows fields by their keys. */
export function faultText(fault: Fault): string {
  const { alone, beside } = wordingOf(fault);
  return alone ?? `${fault.path || "request"}: ${beside}`;
}
