import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import type { Instant } from "../../../core/model/time.ts";
import { documentErrors, type Requirements } from "../../../core/rules/requirements.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { type DocumentSummary, documentUrl, listCartDocuments } from "../uploads/queries.ts";

const FIELDS = {
  government_id: "governmentIdentificationUrl",
  medical_front: "mmjIdFrontUrl",
  medical_back: "mmjIdBackUrl",
} as const;

/** The uploads that the form names. An address counts only if it is this cart's own upload of that kind. */
export async function givenDocuments(
  db: Db,
  cartId: number,
  requirements: Requirements,
  customer: CheckoutRequest["customer"],
  now: Instant,
): Promise<DocumentSummary[]> {
  const uploaded = await listCartDocuments(db, cartId, now);
  const documents = uploaded.filter(({ kind, uuid }) => customer[FIELDS[kind]] === documentUrl(uuid));
  const errors = documentErrors(requirements, {
    ...Object.fromEntries(documents.map(({ kind, uuid }) => [FIELDS[kind], uuid])),
    mmjIdNumber: customer.mmjIdNumber,
  });
  if (Object.keys(errors).length === 0) return documents;
  throw new ApiError("documents_required", t("Please add the documents that this store requires."), errors);
}
