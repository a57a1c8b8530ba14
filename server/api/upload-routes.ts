import { getDocument, uploadDocument } from "../../core/contract/uploads.ts";
import { readOwnDocument } from "../features/uploads/queries.ts";
import { uploadToCart } from "../features/uploads/upload-to-cart.ts";
import { type Route, route } from "./route.ts";

export const uploadRoutes: Route[] = [
  route(uploadDocument, ({ shopper, query, file, address }, services) =>
    uploadToCart(services, query, shopper, file, address),
  ),

  route(getDocument, async ({ shopper, params, query }, { db }) =>
    readOwnDocument(db, query.cart_uuid, params.uuid, shopper),
  ),
];
