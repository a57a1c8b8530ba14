import { createHash } from "node:crypto";
import { getImage, getPicture, uploadImage } from "../../../core/contract/staff/stores.ts";
import { SECOND } from "../../../core/model/time.ts";
import { ApiError, notFound } from "../../api-error.ts";
import { COPIES_KEPT, scaledCopy, uploadDigest } from "../../features/pictures/copies.ts";
import { SHOP_PICTURE, tidyPicture } from "../../features/pictures/scale.ts";
import { UNUSED_IMAGE_DAYS } from "../../features/pictures/unused-images.ts";
import { type Route, route } from "../route.ts";

const MAX_BYTES_PER_STORE = 2 * 1024 ** 3;
const FOR_EVER = "public, max-age=31536000, immutable";

export const imageRoutes: Route[] = [
  route(uploadImage, async ({ params: { store_id }, file }, { db }) => {
    const { bytes, content_type } = await tidyPicture(file, SHOP_PICTURE);
    const { used } = await db
      .selectFrom("images")
      .select((images) => images.fn.sum<number | null>("size").as("used"))
      .where("store_id", "=", store_id)
      .executeTakeFirstOrThrow();
    if ((used ?? 0) + bytes.length > MAX_BYTES_PER_STORE) {
      throw new ApiError(
        "conflict",
        `This store has used its 2 GB for pictures. Those that nothing shows are deleted after ${UNUSED_IMAGE_DAYS} days.`,
      );
    }

    const digest = createHash("sha256").update(bytes).digest("hex");
    // First, so that the sweep cannot take an old copy of it after the insert has found that copy.
    await db.deleteFrom("unused_images").where("digest", "=", digest).execute();
    await db
      .insertInto("images")
      .values({ digest, store_id, content_type, size: bytes.length, bytes })
      .onConflict((conflict) => conflict.column("digest").doNothing())
      .execute();
    const url = `/api/v1/images/${digest}`;
    return {
      url,
      photo: { id: url, position: 0, urls: { small: url, medium: url, extraLarge: url, original: url } },
    };
  }),

  route(getPicture, async ({ query }, services) => ({
    content: await scaledCopy(services, query),
    contentType: "image/webp",
    cacheControl: uploadDigest(query.src) ? FOR_EVER : `public, max-age=${COPIES_KEPT / SECOND}`,
  })),

  route(getImage, async ({ params }, { db }) => {
    const image =
      (await db.selectFrom("images").selectAll().where("digest", "=", params.digest).executeTakeFirst()) ??
      notFound("Picture");
    return {
      content: image.bytes,
      contentType: image.content_type,
      cacheControl: FOR_EVER,
    };
  }),
];
