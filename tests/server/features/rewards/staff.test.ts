import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aStore } from "../../../support/builders.ts";
import { aMember, FIVE_OFF, openRewardsShop, PROGRAM, WALLET, walletOf } from "../../../support/rewards.ts";
import { signUp } from "../../../support/shopper.ts";
import { signIn } from "../../../support/staff.ts";

const MEMBERS = "/staff/stores/1/reward_members";

test.each([
  ["springbig", "cannot connect to springbig"],
  ["data_owl", "cannot connect to DataOwl"],
  ["stamps", "not a rewards provider"],
])(
  "%s is refused wherever it is set, and an imported one leaves rewards off",
  async (crm_provider, words) => {
    const shop = await openRewardsShop();
    const store = { crm_integration: { crm_provider } };
    expectRefusal(await shop.setProgram({ crm_provider }), "invalid_request", words);
    expectRefusal(await shop.owner.patch("/staff/stores/1", { store }), "invalid_request", words);

    await shop.db
      .updateTable("stores")
      .set({ settings: JSON.stringify(aStore(store)) })
      .execute();
    expect(await shop.owner.read(PROGRAM)).toMatchObject({
      program: { crm_provider: null },
      warnings: [expect.stringContaining(words)],
    });
    expectRefusal(await (await signUp(shop)).get(WALLET), "not_found");
    ok(await shop.owner.patch("/staff/stores/1", { store: { name: "Renamed" } }));
  },
);

test.each([
  [{ rewards: [FIVE_OFF, FIVE_OFF] }, "program.rewards.1.id"],
  [{ rewards: [{ ...FIVE_OFF, dollar_amount: 0 }] }, "program.rewards.0.dollar_amount"],
  [{ rewards: [{ ...FIVE_OFF, type: "percent" }] }, "program.rewards.0.percent"],
  [{ crm_provider: "alpineiq", alpineiq_uid: "12" }, "program.alpineiq_key"],
])("%j is refused at its field", async (changes, field) => {
  const shop = await openRewardsShop();
  expect(Object.keys((await shop.setProgram(changes)).body.validations)).toEqual([field]);
});

test("the Alpine IQ key is kept, and is in no answer and not in the store's record", async () => {
  const shop = await openRewardsShop({
    program: { crm_provider: "alpineiq", alpineiq_uid: "12", alpineiq_key: "sesame" },
  });
  const { program } = await shop.owner.read(PROGRAM);
  const saved = await shop.owner.put(PROGRAM, { program });
  expect(ok(saved)).toMatchObject({ has_alpineiq_key: true, warnings: [expect.stringContaining("SMS_URL")] });
  const shown = await shop.read("/stores/1");
  expect(shown.store.crm_integration).toEqual({ crm_provider: "alpineiq" });
  const stored = await shop.db.selectFrom("stores").selectAll().execute();
  expect(JSON.stringify([saved.body, shown, stored])).not.toContain("sesame");

  const cleared = await shop.owner.put(PROGRAM, {
    program: { ...program, crm_provider: null, alpineiq_uid: null },
  });
  expect(ok(cleared).has_alpineiq_key).toBe(false);
});

test("staff find their own members, and change points with a reason but never below zero", async () => {
  const shop = await openRewardsShop();
  const ada = await aMember(shop, { first_name: "Ada", last_name: "Reed", phone: "7205550111" });
  await aMember(shop);
  const stranger = await signUp(shop, { first_name: "Ada" });
  const staff = await signIn(shop, "staff");
  const found = async (q) => (await staff.read(`${MEMBERS}?q=${encodeURIComponent(q)}`)).members;
  for (const q of ["reed ADA", "(720) 555-0111"])
    expect(await found(q)).toMatchObject([{ id: ada.user.id, points: 150 }]);
  expect(await found("%")).toEqual([]);
  expect((await staff.read(MEMBERS)).total).toBe(2);

  const adjust = (user, points) => staff.post(`${MEMBERS}/${user.id}/points`, { points, note: "Lighter" });
  const answers = await Promise.all([adjust(ada.user, -100), adjust(ada.user, -100)]);
  expect(answers.map((it) => it.status).sort()).toEqual([200, 400]);
  expect((await walletOf(ada)).points).toBe(50);
  expect((await staff.read(`${MEMBERS}/${ada.user.id}`)).entries).toMatchObject([
    { kind: "adjusted", points: -100, note: "Lighter" },
    { kind: "joined" },
  ]);
  expectRefusal(await adjust(stranger.user, 5), "not_found");
  expectRefusal(await staff.get(`${MEMBERS}/${stranger.user.id}`), "not_found");
});
