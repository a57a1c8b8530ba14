import { randomBytes } from "node:crypto";
import { deleteAvatar, getAvatar, saveAvatar } from "../../core/contract/accounts.ts";
import { notFound } from "../api-error.ts";
import { AVATAR, tidyPicture } from "../features/pictures/scale.ts";
import { presentUser } from "../features/profile/present-user.ts";
import { checkRoomOnProfile } from "../features/uploads/profile-room.ts";
import { type Route, route } from "./route.ts";

export const avatarRoutes: Route[] = [
  route(saveAvatar, async ({ shopper, file, address }, services) => {
    const { db } = services;
    await checkRoomOnProfile(services, shopper.id, address, "user_avatars");
    const picture = { key: randomBytes(16).toString("hex"), ...(await tidyPicture(file, AVATAR)) };
    await db
      .insertInto("user_avatars")
      .values({ user_id: shopper.id, ...picture })
      .onConflict((conflict) => conflict.column("user_id").doUpdateSet(picture))
      .execute();
    return { user: await presentUser(db, shopper) };
  }),

  route(deleteAvatar, async ({ shopper }, { db }) => {
    await db.deleteFrom("user_avatars").where("user_id", "=", shopper.id).execute();
    return { user: await presentUser(db, shopper) };
  }),

  route(getAvatar, async ({ params }, { db }) => {
    const { bytes, content_type } =
      (await db.selectFrom("user_avatars").selectAll().where("key", "=", params.key).executeTakeFirst()) ??
      notFound("Picture");
    // No shared cache, which would go on showing a picture that its owner removed.
    return { content: bytes, contentType: content_type, cacheControl: "private, max-age=3600" };
  }),
];
