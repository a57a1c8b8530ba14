import type { HandlerRequest, HandlerResponse } from "../../../core/contract/endpoint.ts";
import type { uploadDocument } from "../../../core/contract/uploads.ts";
import type { Services } from "../../services.ts";
import { hashToken } from "../auth/tokens.ts";
import type { Visitor } from "../auth/visitor.ts";
import { lockCart, pending } from "../carts/queries.ts";
import { ID_PHOTO, tidyPicture } from "../pictures/scale.ts";
import { documentUrl, saveDocument } from "./queries.ts";

export async function uploadToCart(
  { db, now }: Services,
  { cart_uuid, kind }: HandlerRequest<typeof uploadDocument>["query"],
  visitor: Visitor,
  file: Uint8Array,
  address: string | null,
): Promise<HandlerResponse<typeof uploadDocument>> {
  const { bytes, content_type } = await tidyPicture(file, ID_PHOTO);
  const uuid = await db.transaction().execute(async (transaction) => {
    const cart = pending(await lockCart(transaction, cart_uuid, visitor, now()));
    const uploader = hashToken(`${cart.store_id} ${address ?? cart.uuid}`).slice(0, 8);
    return saveDocument(
      transaction,
      cart.store_id,
      { cart_id: cart.id, kind, content_type, bytes, uploader },
      now(),
    );
  });
  return { upload: { uuid, kind, url: documentUrl(uuid), content_type, size: bytes.length } };
}
