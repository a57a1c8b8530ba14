import * as v from "valibot";
import { LEGAL_PAGES } from "../model/legal.ts";
import { OperatorSettings, PublicOperator } from "../model/operator-settings.ts";
import { endpoint } from "./endpoint.ts";
import { fields, serverWrite } from "./staff/params.ts";

export const getPublicOperator = endpoint({
  method: "GET",
  path: "/operator_settings",
  access: "anyone",
  response: v.object({
    operator_settings: v.object({
      ...PublicOperator.entries,
      partner_terms: OperatorSettings.entries.partner_terms,
    }),
  }),
});

export const getLegalText = endpoint({
  method: "GET",
  path: "/legal/:page",
  access: "anyone",
  params: v.object({ page: v.picklist(LEGAL_PAGES) }),
  response: v.object({ text: v.nullable(v.string()) }),
});

const SettingsAnswer = v.object({ settings: OperatorSettings });

export const getOperatorSettings = endpoint({
  method: "GET",
  path: "/staff/operator_settings",
  access: "server_owner",
  response: SettingsAnswer,
});

/** Each field that is given replaces the stored one whole. */
export const changeOperatorSettings = endpoint({
  ...serverWrite,
  method: "PATCH",
  path: "/staff/operator_settings",
  maxBodyBytes: 2 * 1024 * 1024,
  body: v.object({ settings: fields(v.partial(OperatorSettings).entries) }),
  response: SettingsAnswer,
});
