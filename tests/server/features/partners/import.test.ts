import { expect, test } from "vitest";
import { importPartners, isPartnerDocument } from "../../../../server/features/partners/import.ts";
import { findPartner, listPartners } from "../../../../server/features/partners/queries.ts";
import { openShop } from "../../../support/shop.ts";

const OPERATOR = { id: 1, name: "Green Group", store_ids: [1] };
const CONFIG = { id: 1, store_id: 1, domain: "order.green.example" };
const FILE = { operators: [OPERATOR], brand_partner: { id: 1, name: "Fern" }, partnerConfigs: [CONFIG] };

test("a file of partners is told from a menu and a store record", () => {
  expect([FILE, { Operator: OPERATOR }].map(isPartnerDocument)).toEqual([true, true]);
  const others = [[OPERATOR], { store: {} }, { products: [], operator: "Green Group" }, null, "operators"];
  expect(others.filter(isPartnerDocument)).toEqual([]);
});

test("records are created, then left alone, then changed in just the fields that are given", async () => {
  const { db } = await openShop();
  expect(await importPartners(db, FILE, { dryRun: true })).toEqual({ created: 3, updated: 0, unchanged: 0 });
  expect(await listPartners(db, "operators")).toEqual([]);
  expect(await importPartners(db, FILE)).toEqual({ created: 3, updated: 0, unchanged: 0 });
  expect(await importPartners(db, FILE)).toEqual({ created: 0, updated: 0, unchanged: 3 });
  expect(await importPartners(db, { operator: { id: 1, name: "Renamed" } })).toMatchObject({ updated: 1 });
  expect(await findPartner(db, "operators", 1)).toMatchObject({ name: "Renamed", store_ids: [1] });
});

test.each([
  [{ operator: { id: 2, store_ids: [] } }, "operator.name: Is required."],
  [{ operator: { ...OPERATOR, id: 2, stores: [1] } }, "operator.stores: There is no such field."],
  [{ operator: { ...OPERATOR, id: 2, store_ids: [1, 8] } }, "operator: There is no store 8."],
  [{ operator: OPERATOR }, "operator: The id 1 is used twice."],
  [{ brand_partners: [7] }, "brand_partners[0]: "],
  [{ brand_partner: { id: 1, name: "A", allowed_origins: ["*"] } }, "allowed_origins.0: Must be an origin"],
  [{ partner_config: { ...CONFIG, domain: "https://a.example" } }, "domain: Must be a host name"],
  [{ partner_config: { ...CONFIG, path: "/api/menu" } }, "path: Is a path that the server uses itself."],
  [{ partner_config: { ...CONFIG, path: "/a/../b" } }, "path: Must be a path"],
  [
    { partner_config: { ...CONFIG, home_url: "javascript:alert(1)" } },
    "home_url: Must be an http(s) address.",
  ],
  [
    { partner_configs: [CONFIG, { ...CONFIG, id: 2 }] },
    "Partner config 1 already serves order.green.example.",
  ],
  [{ store: { id: 1 } }, 'both partners and "store"'],
])("a fault is named, and costs the whole file: %j", async (fault, message) => {
  const { db } = await openShop();
  for (const dryRun of [true, false]) {
    const refusal = await importPartners(db, { operators: [OPERATOR], ...fault }, { dryRun }).catch(
      (error) => error,
    );
    expect(refusal).toMatchObject({ code: "invalid_partner", message: expect.stringContaining(message) });
  }
  expect(await listPartners(db, "operators")).toEqual([]);
});
