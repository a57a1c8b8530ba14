import * as v from "valibot";
import { Label } from "../model/fields.ts";
import { endpoint } from "./endpoint.ts";
import { uploadDocument } from "./uploads.ts";
import { InstantOut, notAList } from "./wire.ts";

/** Null until a photo is added. */
const Photo = v.nullable(v.object({ url: v.string(), expires_at: InstantOut }));

const photos = {
  government_photo: Photo,
  government_assistance_photo: Photo,
  mmj_card: Photo,
  mmj_card_back: Photo,
  student_photo: Photo,
  veteran_photo: Photo,
};

export type PhotoKind = keyof typeof photos;

export const PhotoKind = v.picklist(Object.keys(photos) as PhotoKind[]);

export const IdentityDocument = v.object({
  first_name: v.nullable(v.string()),
  last_name: v.nullable(v.string()),
  birth_date: v.nullable(v.string()),
  ...photos,
});

export type IdentityDocument = v.InferOutput<typeof IdentityDocument>;

const Saved = v.object({ document: IdentityDocument, message: v.string() });
const onePhoto = {
  path: "/documents/:kind",
  access: "shopper",
  params: v.object({ kind: PhotoKind }),
} as const;

export const getIdentity = endpoint({
  method: "GET",
  path: "/documents",
  access: "shopper",
  response: v.object({ document: IdentityDocument }),
});

export const updateIdentity = endpoint({
  method: "PATCH",
  path: "/documents",
  access: "shopper",
  rateLimit: "account",
  body: v.object({
    document: notAList(
      v.object({ first_name: v.nullish(Label), last_name: v.nullish(Label), birth_date: v.nullish(Label) }),
    ),
  }),
  response: Saved,
});

export const savePhoto = endpoint({
  ...onePhoto,
  method: "PUT",
  rateLimit: "upload",
  upload: true,
  maxBodyBytes: uploadDocument.maxBodyBytes,
  response: Saved,
});

export const getPhoto = endpoint({ ...onePhoto, method: "GET", download: true });

export const deletePhoto = endpoint({ ...onePhoto, method: "DELETE", rateLimit: "upload", response: Saved });

/** Copies the profile's photo of this kind to a cart, as if it had been uploaded at checkout. */
export const reusePhoto = endpoint({
  method: "POST",
  path: "/uploads/from_profile",
  access: "shopper",
  rateLimit: "upload",
  query: uploadDocument.query,
  response: uploadDocument.response,
});
