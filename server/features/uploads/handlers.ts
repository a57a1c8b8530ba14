import { fileTypeFromBuffer } from "file-type";
import type { HandlerRequest, HandlerResponse } from "../../../core/contract/endpoint.ts";
import { getDocument, uploadDocument } from "../../../core/contract/uploads.ts";
import { ApiError } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import type { Services } from "../../services.ts";
import { lockCart, pending, type Visitor } from "../carts/queries.ts";
import { documentUrl, readOwnDocument, saveDocument } from "./queries.ts";

/** Pictures that every browser shows and that cannot carry a script. */
const PICTURE_TYPES = ["image/jpeg", "image/png", "image/webp"];

export const uploadRoutes: Route[] = [
  route(uploadDocument, ({ shopper, query, file }, services) =>
    uploadToCart(services, query, shopper, Buffer.from(file)),
  ),

  route(getDocument, async ({ shopper, params, query }, { db }) =>
    readOwnDocument(db, query.cart_uuid, params.uuid, shopper),
  ),
];

export async function uploadToCart(
  { db, now }: Services,
  { cart_uuid, kind }: HandlerRequest<typeof uploadDocument>["query"],
  visitor: Visitor,
  bytes: Buffer,
): Promise<HandlerResponse<typeof uploadDocument>> {
  const content_type = await pictureType(bytes);
  const uuid = await db.transaction().execute(async (transaction) => {
    const cart = pending(await lockCart(transaction, cart_uuid, visitor, now()));
    return saveDocument(transaction, cart.store_id, { cart_id: cart.id, kind, content_type, bytes }, now());
  });
  return { upload: { uuid, kind, url: documentUrl(uuid), content_type, size: bytes.length } };
}

export async function pictureType(bytes: Buffer): Promise<string> {
  // Pictures are told by their start; given all of a file, the detector would look inside archives.
  const type = await fileTypeFromBuffer(bytes.subarray(0, 4100));
  if (type && PICTURE_TYPES.includes(type.mime)) return type.mime;
  throw new ApiError("upload_type_unsupported", "Please upload a photo as a JPEG, PNG or WebP file.");
}
