import * as calls from "../../core/contract/documents.ts";
import type { DocumentKind } from "../../core/contract/uploads.ts";
import { t } from "../../core/words/t.ts";
import { checkedDetails } from "../features/accounts/details.ts";
import { saveUser } from "../features/accounts/users.ts";
import { type Identity, readIdentity, readPhoto, writePhoto } from "../features/documents/identity.ts";
import { ID_PHOTO, tidyPicture } from "../features/pictures/scale.ts";
import { checkRoomOnProfile } from "../features/uploads/profile-room.ts";
import { uploadToCart } from "../features/uploads/upload-to-cart.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

const AT_CHECKOUT: Record<DocumentKind, calls.PhotoKind> = {
  government_id: "government_photo",
  medical_front: "mmj_card",
  medical_back: "mmj_card_back",
};

export const documentRoutes: Route[] = [
  route(calls.getIdentity, async ({ shopper }, { db, now }) => ({
    document: await readIdentity(db, shopper.id, now()),
  })),

  route(calls.updateIdentity, async ({ shopper, body }, services) => {
    await saveUser(services.db, shopper.id, checkedDetails(body.document, [], services.now()));
    return saved(services, shopper.id, t("Your identification has been updated."));
  }),

  route(calls.savePhoto, async ({ shopper, params, file, address }, services) => {
    await checkRoomOnProfile(services, shopper.id, address, "user_photos");
    const photo = await tidyPicture(file, ID_PHOTO);
    await writePhoto(services.db, shopper.id, params.kind, photo, services.now());
    return saved(services, shopper.id, t("Your photo has been saved."));
  }),

  route(calls.getPhoto, async ({ shopper, params }, { db, now }) => {
    const { bytes, content_type } = await readPhoto(db, shopper.id, params.kind, now());
    return { content: bytes, contentType: content_type };
  }),

  route(calls.deletePhoto, async ({ shopper, params: { kind } }, services) => {
    await services.db
      .deleteFrom("user_photos")
      .where((row) => row.and({ user_id: shopper.id, kind }))
      .execute();
    return saved(services, shopper.id, t("Your photo has been removed."));
  }),

  route(calls.reusePhoto, async ({ shopper, query, address }, services) => {
    const { bytes } = await readPhoto(services.db, shopper.id, AT_CHECKOUT[query.kind], services.now());
    return uploadToCart(services, query, shopper, bytes, address);
  }),
];

async function saved(
  { db, now }: Services,
  userId: number,
  message: string,
): Promise<{ document: Identity; message: string }> {
  return { document: await readIdentity(db, userId, now()), message };
}
