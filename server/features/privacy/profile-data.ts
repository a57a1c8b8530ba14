import * as v from "valibot";
import { User } from "../../../core/contract/accounts.ts";
import { rememberDeletion } from "../accounts/deleted-identities.ts";
import { presentUser } from "../profile/present-user.ts";
import type { PersonalData } from "./personal-data.ts";

export const PROFILE_DATA: PersonalData = {
  name: "profile",
  export: async (db, user) => ({
    ...v.parse(User, await presentUser(db, user)),
    created_at: new Date(user.created_at).toISOString(),
    app_mode_at_registration: user.app_mode_at_registration,
    store_id_at_registration: user.store_id_at_registration,
    marketing_consents: (
      await db.selectFrom("consents").selectAll().where("user_id", "=", user.id).orderBy("id").execute()
    ).map(({ store_id, agreed_at, withdrawn_at }) => ({
      store_id,
      agreed_at: agreed_at && new Date(agreed_at),
      withdrawn_at: withdrawn_at && new Date(withdrawn_at),
    })),
    signs_in_with: await db
      .selectFrom("user_identities")
      .select(["issuer", "subject"])
      .where("user_id", "=", user.id)
      .execute(),
  }),
  erase: rememberDeletion,
};
