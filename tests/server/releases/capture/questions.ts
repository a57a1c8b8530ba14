/** What is asked of a release, and so of every later one. Nothing here changes what is stored. */
export async function questionsFor(server, facts) {
  const owner = server.as(facts.tokens.owner);
  const questions = [];
  const ask = (who, base, paths) => questions.push(...paths.map((path) => `${who} ${base}${path}`));

  for (const { id, uuid, store, asker } of Object.values(facts.orders)) {
    const path = `/staff/stores/${store.id}/orders/${id}`;
    ask("owner", path, [""]);
    ask(asker, "/users/reservations/", [asker === "member" ? `${id}/details` : `${uuid}/guest_details`]);
    const { documents } = (await owner.get(path)).order;
    ask(
      "owner",
      `/staff/stores/${store.id}/documents/`,
      documents.map((it) => it.uuid),
    );
  }
  for (const store of [1, 2]) {
    const staffPath = `/staff/stores/${store}`;
    ask("owner", staffPath, [
      "",
      "/orders",
      "/orders.csv",
      "/sales",
      "/products",
      "/imports",
      "/menu_sync",
      "/rewards",
    ]);
    const { imports } = await owner.get(`${staffPath}/imports`);
    ask(
      "owner",
      `${staffPath}/imports/`,
      imports.map(({ id }) => id),
    );
    const { products } = await server.as(null).get(`/stores/${store}/menu_products`);
    ask(
      "guest",
      "/products/",
      products.map(({ id }) => `${id}?store_id=${store}`),
    );
    ask("guest", `/stores/${store}`, [""]);
  }
  ask("owner", "/staff/stores/1/", [
    "specials",
    "team",
    "kiosks",
    "webhooks",
    "notifications",
    "deliveries?status=pending",
  ]);
  ask("owner", "/staff/stores/1/", [
    "customers",
    "reviews",
    "reward_members",
    "reward_members/1",
    "bank_payments",
  ]);
  // Staff find a shopper by any detail, however it comes to be stored.
  ask("clerk", "/staff/stores/1/orders?q=", ["Reed", "member@example.com", "3035550188"]);
  ask("clerk", "/staff/", ["account", "stores"]);
  ask("owner", "/staff/", [
    "account",
    "server/team",
    "operator_settings",
    "cash_back/offers",
    "cash_back/payouts",
  ]);
  ask("serverKey", "/staff/", ["operators", "brand_partners", "partner_configs"]);
  ask("key", "/staff/", ["stores", "stores/1/orders?status=completed"]);
  ask("member", "/", ["whoami", "documents", "documents/government_photo", "documents/veteran_photo"]);
  ask("member", "/users/", ["export", "reservation_history", "aeropay_accounts", "brand_discounts"]);
  ask("member", "/users/", ["reward_balances", "reviews?store_id=1"]);
  ask("guest", "/", [
    "stores/1/specials",
    "stores/1/reviews",
    `stores/1/reviews?product_id=${facts.products["Plum Drops"]}`,
  ]);
  ask("guest", "/", ["operators/1", "brand_partners/1", "legal/terms", facts.image.slice(1)]);
  for (const [who, uuid] of Object.entries(facts.bags)) ask(who, "/carts?uuid=", [uuid]);
  ask("kiosk", "/kiosk/status", [""]);
  return questions;
}

/**
 * Fields that a release works out afresh, and that a later one may work out otherwise with nothing lost. They are
 * not recorded. A rule is a pattern for the question, and one for the field's path with list positions left out.
 */
const NOT_STORED = [
  [/./, /\.next_statuses$/],
  [/\/carts\?/, /\.rejected_specials\.message$/],
  // Asking changes it.
  [/\/team$/, /\.last_used_at$/],
  [/\/staff\/stores\/\d+(\/rewards)?$/, /^\.(warnings|setup|snippet)$/],
  // A store that chose no limits may be given its state's.
  [/\/stores\/1$/, /^\.store\.cart_limit_policy$/],
  // Staff may be shown the count before open orders. What is for sale is in the shoppers' answers.
  [/\/products$/, /\.offers\.stock$/],
];

export function withoutUnstored(question, value, path = "") {
  if (Array.isArray(value)) return value.map((item) => withoutUnstored(question, item, path));
  if (value === null || typeof value !== "object") return value;
  const isStored = (name) =>
    !NOT_STORED.some(([asked, field]) => asked.test(question) && field.test(`${path}.${name}`));
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name]) => isStored(name))
      .map(([name, inner]) => [name, withoutUnstored(question, inner, `${path}.${name}`)]),
  );
}
