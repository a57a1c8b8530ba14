type None = Record<string, never>;

export type ResetStake = "bank" | "photos" | "wallets" | "sign_ins";

/** What each fault says beside its code. `given` is the value at fault, written as JSON and perhaps cut short. */
export interface FaultParams {
  required: None;
  /** `rule` is the check that failed, `limit` its number, and `detail` the schema's own English. */
  malformed: { rule: string; limit?: number; detail: string };
  not_an_object: None;
  nested_too_deeply: { limit: number };
  credentials_missing: None;
  reason_missing: None;
  not_above_zero: None;
  before_first_day: None;

  zipcode_invalid: { index: number; country: string; given: string };
  limit_without_types: { index: number };
  limit_not_a_weight: { index: number };
  agreement_ids_repeated: None;
  special_day_twice: None;
  special_day_vague: None;
  language_unknown: { given: string; known: string };
  /** `problem` is in English. */
  override_unusable: { language: string; english: string; problem: string };
  state_unknown: { given: string };
  time_zone_unknown: { given: string };

  tax_name_unknown: { field: string; given: string; known: string };
  tax_rate_too_high: { name: string; most: number; given: number };
  tax_covers_nothing: { name: string };
  sales_tax_too_low: { place: string; rate: number; given: number };
  sales_tax_fixed: { place: string; rate: number; given: number };

  conditions_missing: { special_type: string };
  target_price_unsupported: { special_type: string };
  tiers_missing: { special_type: string };
  tier_amount_missing: { field: string };
  amount_missing: { discount_type: string; field: string };
  time_without_date: { edge: "start" | "end" };
  ends_before_start: None;
  promo_code_blank: None;
  /** `title` is that of the special which has the code. */
  promo_code_taken: { title: string };
  reservation_modes_empty: None;

  /** `phone_ending` is of the number that a code can go to. */
  reset_unproved: { at_stake: ResetStake[]; phone_ending: string | null };

  bank_phone_unverified: None;
  bank_texts_off: None;
  bank_user_exists: None;
  bank_user_blocked: None;
  bank_account_linked: None;
  bank_account_not_checking: None;
  bank_codes_exhausted: None;
}

export type FaultCode = keyof FaultParams;

/** What is wrong, as data. Code decides by this, and `fault-words.ts` words it last. */
export type Fault<Code extends FaultCode = FaultCode> = {
  [Each in Code]: {
    code: Each;
    /** Keys and indexes joined by dots, such as `store_taxes.0.rate`. Empty for the whole. */
    path: string;
    params: FaultParams[Each];
  };
}[Code];

export function fault<Code extends FaultCode>(
  code: Code,
  path = "",
  ...[params]: FaultParams[Code] extends None ? [] : [FaultParams[Code]]
): Fault {
  return { code, path, params: params ?? {} } as Fault;
}

/** A record's fault, for a request that holds the record under `key`. */
export function under(key: string, found: Fault): Fault {
  return { ...found, path: found.path ? `${key}.${found.path}` : key };
}
