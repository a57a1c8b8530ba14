import * as v from "valibot";
import { BrandPartner, Operator, PartnerConfig } from "../../model/partner.ts";
import { endpoint } from "../endpoint.ts";
import { fields, ignoredId, OneRecord, serverWrite } from "./params.ts";

/** These records span stores or claim addresses, so they are the server owner's. The return type is inferred. */
const partnerCalls = <const Table extends string, Entries extends v.ObjectEntries>(
  table: Table,
  { entries }: { entries: Entries },
) => {
  const Partner = v.object(entries);
  const saving = {
    ...serverWrite,
    body: v.object({ partner: fields({ ...(entries as Omit<Entries, "id">), ...ignoredId }) }),
    response: v.object({ partner: Partner }),
  };
  return {
    list: endpoint({
      method: "GET",
      path: `/staff/${table}`,
      access: "server_owner",
      response: v.object({ partners: v.array(Partner) }),
    }),
    create: endpoint({ ...saving, method: "POST", path: `/staff/${table}` }),
    replace: endpoint({ ...saving, method: "PUT", path: `/staff/${table}/:id`, params: OneRecord }),
    remove: endpoint({ ...serverWrite, method: "DELETE", path: `/staff/${table}/:id`, params: OneRecord }),
  };
};

export const {
  list: listOperators,
  create: createOperator,
  replace: replaceOperator,
  remove: deleteOperator,
} = partnerCalls("operators", Operator);

export const {
  list: listBrandPartners,
  create: createBrandPartner,
  replace: replaceBrandPartner,
  remove: deleteBrandPartner,
} = partnerCalls("brand_partners", BrandPartner);

export const {
  list: listPartnerConfigs,
  create: createPartnerConfig,
  replace: replacePartnerConfig,
  remove: deletePartnerConfig,
} = partnerCalls("partner_configs", PartnerConfig);
