import type * as v from "valibot";
import { type IdentityDocument, PhotoKind } from "../../../core/contract/documents.ts";
import type { Instant } from "../../../core/model/time.ts";
import { DAY } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Db } from "../../db/tables.ts";

export type Identity = v.InferInput<typeof IdentityDocument>;

interface Photo {
  content_type: string;
  bytes: Buffer;
}

const KEPT = 180 * DAY;

/** What the profile holds. A photo that is missing or past its time is null. */
export async function readIdentity(db: Db, userId: number, now: Instant): Promise<Identity> {
  const {
    first_name = null,
    last_name = null,
    birth_date = null,
  } = (await db.selectFrom("users").selectAll().where("id", "=", userId).executeTakeFirst()) ?? {};
  const kept = await db
    .selectFrom("user_photos")
    .select(["kind", "expires_at"])
    .where("user_id", "=", userId)
    .where("expires_at", ">", now)
    .execute();
  const photos = PhotoKind.options.map((kind) => {
    const photo = kept.find((it) => it.kind === kind);
    return [kind, photo ? { url: `/api/v1/documents/${kind}`, expires_at: photo.expires_at } : null];
  });
  return { first_name, last_name, birth_date, ...Object.fromEntries(photos) };
}

export async function readPhoto(db: Db, userId: number, kind: PhotoKind, now: Instant): Promise<Photo> {
  const photo = await db
    .selectFrom("user_photos")
    .select(["content_type", "bytes"])
    .where((row) => row.and({ user_id: userId, kind }))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  if (!photo) throw new ApiError("upload_not_found", t("Document not found"));
  return { ...photo, bytes: keyringOf(db).open(photo.bytes) };
}

export async function writePhoto(
  db: Db,
  userId: number,
  kind: PhotoKind,
  photo: Photo,
  now: Instant,
): Promise<void> {
  const fields = { ...photo, bytes: keyringOf(db).seal(photo.bytes), expires_at: now + KEPT };
  await db
    .insertInto("user_photos")
    .values({ user_id: userId, kind, ...fields })
    .onConflict((conflict) => conflict.columns(["user_id", "kind"]).doUpdateSet(fields))
    .execute();
}
