import type * as v from "valibot";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { PhotoKind } from "../../../core/contract/documents.ts";
import type { Special } from "../../../core/model/special.ts";
import { groupOf } from "../../../core/model/special-types.ts";
import type { Instant } from "../../../core/model/time.ts";
import { whyNotOffered } from "../../../core/pricing/eligibility.ts";
import { explainRejection } from "../../../core/pricing/reasons.ts";
import { wallClock } from "../../../core/pricing/schedule.ts";
import type { PricingInput } from "../../../core/pricing/types.ts";
import {
  type Evidence,
  GROUP_REFUSALS,
  type Group,
  type GroupRefusal,
  proofFor,
  whatToCheck,
  whyNotInGroup,
} from "../../../core/rules/group-discounts.ts";
import { ageInYears } from "../../../core/rules/store-time.ts";
import { localized } from "../../../core/words/localized.ts";
import { ApiError } from "../../api-error.ts";
import type { StaffFlag } from "../../db/stored/orders.ts";
import type { CartRow, Db } from "../../db/tables.ts";
import { readIdentity } from "../documents/identity.ts";
import type { PricedBag } from "./bag.ts";

interface GroupOption {
  special: Special;
  group: Group;
  refusal: GroupRefusal | null;
}

export interface GroupChoice {
  /** The group discounts that run for this bag. */
  options: GroupOption[];
  /** Only while the shopper qualifies, which every pricing judges anew. */
  chosen: GroupOption | undefined;
}

export async function judgeGroups(db: Db, cart: CartRow, input: PricingInput): Promise<GroupChoice> {
  const running = input.specials.flatMap((special) => {
    const group = groupOf(special);
    if (!group) return [];
    const clock = wallClock(input.now, input.store.time_zone_identifier);
    return whyNotOffered(special, { ...input, clock, groupSpecialId: special.id }) ? [] : { special, group };
  });
  const evidence =
    running.length > 0 && cart.user_id !== null ? await evidenceOf(db, cart.user_id, input) : null;
  const options = running
    .map((option) => ({ ...option, refusal: whyNotInGroup(option.group, evidence) }))
    .filter(({ refusal }) => refusal !== "unavailable");
  return { options, chosen: options.find((it) => it.special.id === cart.group_special_id && !it.refusal) };
}

async function evidenceOf(db: Db, userId: number, { store, now }: PricingInput): Promise<Evidence> {
  const identity = await readIdentity(db, userId, now);
  return {
    age: identity.birth_date ? ageInYears(identity.birth_date, now, store.time_zone_identifier) : null,
    photos: PhotoKind.options.filter((kind) => identity[kind] !== null),
  };
}

/** Refuses a choice that the shopper has no right to. */
export function checkGroupChoice({ cart, groups }: PricedBag): void {
  if (cart.group_special_id === null || groups.chosen) return;
  const refusal = groups.options.find((it) => it.special.id === cart.group_special_id)?.refusal;
  const code = refusal === "sign_in" ? "sign_in_required" : "group_not_qualified";
  throw new ApiError(code, GROUP_REFUSALS[refusal ?? "unavailable"]);
}

function appliedGroup({ groups: { chosen }, priced }: PricedBag): GroupOption | undefined {
  return priced.applied.some(({ special }) => special.id === chosen?.special.id) ? chosen : undefined;
}

/** A date of birth typed at checkout must not contradict the one that earned the discount. */
export function checkGroupAge(bag: PricedBag, birthDate: string | null, now: Instant): void {
  const group = appliedGroup(bag)?.group;
  if (!group || !birthDate) return;
  const age = ageInYears(birthDate, now, bag.store.time_zone_identifier);
  if (whyNotInGroup(group, { age, photos: [] }) !== "age") return;
  throw new ApiError("invalid_customer", GROUP_REFUSALS.age, { birthDate: GROUP_REFUSALS.age });
}

export function groupFlags(bag: PricedBag): StaffFlag[] {
  const applied = appliedGroup(bag);
  if (!applied) return [];
  const message = `Group discount "${applied.special.title}". ${whatToCheck(applied.group)}`;
  return [{ code: "check_group_document", message }];
}

export function presentGroups({
  groups: { options, chosen },
  priced,
}: PricedBag): Pick<v.InferInput<typeof Cart>, `group_special${"s" | "_id" | "_title" | "_note"}`> {
  const whyNot = priced.rejected.find(({ special }) => special.id === chosen?.special.id)?.reason;
  return {
    group_specials: options.map(({ special, group, refusal }) => ({
      ...localized(special),
      refusal,
      photos: proofFor(group.type)?.photos ?? [],
    })),
    group_special_id: chosen?.special.id ?? null,
    group_special_title: chosen ? localized(chosen.special).title : null,
    group_special_note: whyNot ? explainRejection(whyNot) : null,
  };
}
