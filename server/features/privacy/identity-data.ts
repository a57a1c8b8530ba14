import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Db } from "../../db/tables.ts";
import type { PersonalData } from "./personal-data.ts";

export function photosByKind(
  db: Db,
  photos: { kind: string; content_type: string; bytes: Buffer }[],
): Record<string, string> {
  return Object.fromEntries(
    photos.map(({ kind, content_type, bytes }) => [
      kind,
      `data:${content_type};base64,${keyringOf(db).open(bytes).toString("base64")}`,
    ]),
  );
}

export const IDENTITY_DATA: PersonalData = {
  name: "photos",
  export: async (db, user) => {
    const photos = await db.selectFrom("user_photos").selectAll().where("user_id", "=", user.id).execute();
    const avatars = await db.selectFrom("user_avatars").selectAll().where("user_id", "=", user.id).execute();
    return photosByKind(db, [...photos, ...avatars.map((avatar) => ({ ...avatar, kind: "avatar" }))]);
  },
};
