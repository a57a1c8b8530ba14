import * as v from "valibot";
import { endpoint } from "./endpoint.ts";
import { SecretId } from "./wire.ts";

const DocumentKind = v.picklist(["government_id", "medical_front", "medical_back"]);

export type DocumentKind = v.InferOutput<typeof DocumentKind>;

export const uploadDocument = endpoint({
  method: "POST",
  path: "/uploads",
  access: "anyone",
  rateLimit: "upload",
  query: v.object({ cart_uuid: SecretId, kind: DocumentKind }),
  upload: true,
  maxBodyBytes: 5 * 1024 * 1024,
  response: v.object({
    upload: v.object({
      uuid: v.string(),
      kind: DocumentKind,
      /** Goes into the checkout's `customer`. */
      url: v.string(),
      content_type: v.string(),
      size: v.number(),
    }),
  }),
});

export const getDocument = endpoint({
  method: "GET",
  path: "/uploads/:uuid",
  access: "anyone",
  rateLimit: "upload",
  params: v.object({ uuid: SecretId }),
  query: v.object({ cart_uuid: SecretId }),
  download: true,
});
