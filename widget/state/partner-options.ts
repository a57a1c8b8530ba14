import { atom, type WritableAtom } from "nanostores";
import type { BuildCartRequest } from "../../sdk/types.ts";

export type PartnerOptions = Pick<BuildCartRequest, "user"> & NonNullable<BuildCartRequest["options"]>;

/** What a host that owns the menu sent with its `buildCart`, already checked. Empty in every other mode. */
export const $partnerOptions: WritableAtom<PartnerOptions> = atom({});
