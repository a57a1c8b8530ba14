import * as v from "valibot";
import { Label, Name, orNull } from "../../model/fields.ts";
import { MOST_POINTS, programSchema } from "../../model/rewards.ts";
import { endpoint } from "../endpoint.ts";
import { LedgerEntry } from "../rewards.ts";
import { InstantOut, MoneyIn, MoneyOut, NumberIn } from "../wire.ts";
import {
  fields,
  InStore,
  ownerRead,
  ownerWrite,
  paging,
  RecordInStore,
  staffRead,
  staffWrite,
} from "./params.ts";

const ProgramOut = v.object({
  /** Null when rewards are off. */
  crm_provider: v.nullable(v.string()),
  ...programSchema(MoneyOut).entries,
  alpineiq_uid: v.nullable(v.string()),
});

const ProgramAnswer = v.object({
  program: ProgramOut,
  /** The key itself is never shown again. */
  has_alpineiq_key: v.boolean(),
  warnings: v.array(v.string()),
  /** Rewards of the last 30 days' completed orders that the outside service did not confirm. */
  unconfirmed: v.array(
    v.object({
      id: v.number(),
      reservation_id: v.number(),
      reward_name: v.string(),
      point_value: v.number(),
    }),
  ),
});

const ProgramIn = fields({
  crm_provider: orNull(Name),
  ...programSchema(MoneyIn).entries,
  alpineiq_uid: orNull(v.pipe(Label, v.trim(), v.digits("Must be the account's number"))),
  /** Left out or null, the saved key stays. */
  alpineiq_key: orNull(v.pipe(Label, v.trim(), v.regex(/^[!-~]+$/, "Must be the key as Alpine IQ gave it"))),
});

export type ProgramIn = v.InferOutput<typeof ProgramIn>;

const program = {
  path: "/staff/stores/:store_id/rewards",
  params: InStore,
  response: ProgramAnswer,
} as const;

export const getRewardProgram = endpoint({ ...ownerRead, ...program });

export const saveRewardProgram = endpoint({
  ...ownerWrite,
  ...program,
  method: "PUT",
  body: v.object({ program: ProgramIn }),
});

const Member = v.object({
  id: v.number(),
  first_name: v.nullable(v.string()),
  last_name: v.nullable(v.string()),
  email: v.nullable(v.string()),
  phone: v.nullable(v.string()),
  points: v.number(),
  joined_at: InstantOut,
});

export type RewardMember = v.InferOutput<typeof Member>;

export const listRewardMembers = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/reward_members",
  params: InStore,
  query: v.object({ q: v.optional(Label), ...paging }),
  response: v.object({ members: v.array(Member), total: v.number() }),
});

/** With the latest 50 entries. */
const MemberAnswer = v.object({ member: Member, entries: v.array(LedgerEntry) });

export const getRewardMember = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/reward_members/:id",
  params: RecordInStore,
  response: MemberAnswer,
});

export const adjustPoints = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/reward_members/:id/points",
  params: RecordInStore,
  body: fields({
    points: v.pipe(
      NumberIn,
      v.integer(),
      v.minValue(-MOST_POINTS),
      v.maxValue(MOST_POINTS),
      v.notValue(0, "Must not be zero"),
    ),
    note: Name,
  }),
  response: MemberAnswer,
});
