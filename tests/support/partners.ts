import * as v from "valibot";
import { BrandPartner, Operator, PartnerConfig } from "../../core/model/partner.ts";

export const anOperator = (fields) =>
  v.parse(Operator, { id: 1, name: "Green Group", store_ids: [1], ...fields });

export const aBrand = (fields) => v.parse(BrandPartner, { id: 1, name: "Fern", ...fields });

export const aConfig = (fields) => v.parse(PartnerConfig, { id: 1, store_id: 1, ...fields });
