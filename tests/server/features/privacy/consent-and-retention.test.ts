import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { DAY } from "../../../../core/model/time.ts";
import { FORGET_OLD_ORDERS } from "../../../../server/features/privacy/forget-orders.ts";
import { apiClient, ok } from "../../../support/api-client.ts";
import { aCustomer } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const STORE = "/staff/stores/1";
const DEALS = { id: 1, label: "Text me deals", consent_requirement: "optional", marketing: true };

async function asking(store) {
  const shop = await openShop({
    store: { checkout_agreement_versions: [DEALS], ...store },
    mailer: keptMail(),
  });
  const order = async (email, agreement_ids, phone = "3035550142") =>
    ok(await shop.checkout(await shop.fillBag(1), { agreement_ids, customer: aCustomer({ email, phone }) }))
      .reservation;
  const list = async (query = "") =>
    parse((await (await signIn(shop)).request(`${STORE}/consents.csv${query}`)).text, {
      bom: true,
      columns: true,
    });
  return { shop, order, list };
}

test("the list has each guest and account that agreed, once, and loses whoever withdraws", async () => {
  const { shop, order, list } = await asking();
  const first = await order("guest@example.com", [1]);
  await order("guest@example.com", [1]);
  await order("no@example.com", [], "3035550143");
  const member = await signUp(shop, {
    email: "member@example.com",
    phone: "3035550144",
    store_id_at_registration: 1,
  });
  ok(await member.patch("/users", { promotions_opt_out: false }));
  expect(await list()).toMatchObject([
    {
      email: "member@example.com",
      wording: "Send me promotional emails",
      given_at: "account",
      agreed: "2026-06-10 12:00",
    },
    { email: "guest@example.com", wording: "Text me deals", given_at: "checkout", phone: "(303) 555-0142" },
  ]);
  await deliver(shop);
  expect(shop.services.mailer.sent[0].text).toContain(
    `Stop marketing messages: https://menu.example${first.stop_marketing_path}`,
  );

  const page = first.stop_marketing_path.replace("/api/v1", "");
  expect(await (await shop.api.request(page)).text()).toContain("<form");
  expect(await list()).toHaveLength(2);
  await shop.api.request(page, { method: "POST" });
  ok(await member.patch("/users", { promotions_opt_out: true }));
  expect([await list(), (await list("?withdrawn=true")).length]).toEqual([[], 2]);
  expect((await shop.receipt(first)).stop_marketing_path).toBeNull();

  await order("guest@example.com", [1]);
  expect([(await list()).length, (await list("?withdrawn=true")).length]).toEqual([1, 1]);
});

test("a finished order loses its person after the store's time, and keeps its sale and its consent", async () => {
  const { shop, order, list } = await asking({ personal_details_days: 30 });
  const [done, open] = [await order("done@example.com", [1]), await order("open@example.com", [])];
  for (const status of ["ready_for_pickup", "completed"])
    ok(await (await signIn(shop)).put(`${STORE}/orders/${done.id}/status`, { status }));
  const customersAfter = async (days) => {
    shop.clock.now += days * DAY;
    await FORGET_OLD_ORDERS.run(shop.services, new AbortController().signal);
    const owner = await signIn(shop);
    return Promise.all([done, open].map(async ({ id }) => (await owner.read(`${STORE}/orders/${id}`)).order));
  };
  expect((await customersAfter(29))[0].customer.email).toBe("done@example.com");
  expect(await customersAfter(2)).toMatchObject([
    { amount: 10, customer: { firstName: "Details", email: "", phone: "", birthDate: null } },
    { customer: { email: "open@example.com" } },
  ]);
  expect(await list()).toMatchObject([{ email: "done@example.com" }]);
});

test("the list has the words that each shopper read", async () => {
  const message_overrides = { fr: { "Text me deals": "Textez-moi vos offres" } };
  const { shop, list } = await asking({ languages: ["en", "fr"], message_overrides });
  const french = "?language=fr&wording=1";
  const guest = apiClient((path, init) =>
    shop.api.request(path.includes("checkout") ? path + french : path, init),
  );
  ok(await guest.checkout(await guest.fillBag(1), { agreement_ids: [1] }));
  const joining = (email, phone) => signUp(shop, { email, phone, store_id_at_registration: 1 });
  ok(
    await (await joining("a@example.com", "3035550144")).patch(`/users${french}`, {
      promotions_opt_out: false,
    }),
  );
  ok(
    await (await joining("b@example.com", "3035550145")).patch("/users", {
      promotions_opt_out: false,
      promotions_from_operator: true,
    }),
  );
  expect((await list()).map(({ wording }) => wording)).toEqual([
    expect.stringMatching(/^I agree to get promotional emails from \w/),
    expect.stringMatching(/courriels promotionnels/),
    "Textez-moi vos offres",
  ]);
});
