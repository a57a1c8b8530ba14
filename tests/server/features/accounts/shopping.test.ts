import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer, aProduct, aSpecial, aStore } from "../../../support/builders.ts";
import { PNG } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const products = [aProduct({ id: 1, stock: 10 }), aProduct({ id: 2 })];
const bagOf = async (client, query = "") => (await client.read(`/carts/get_for_user?${query}`)).cart;

test("at sign-in a guest's bag wins if it holds anything, and then needs the session", async () => {
  const shop = await openShop({ products });
  const ada = await signUp(shop);
  const own = await ada.fillBag(1);
  const empty = ok(await shop.post("/carts", { store_id: 1 })).cart;
  expect((await bagOf(ada, `uuid=${empty.uuid}`)).uuid).toBe(own.uuid);

  const guest = await shop.fillBag(2);
  expect(await bagOf(ada, `uuid=${guest.uuid}&store_id=1`)).toMatchObject({
    uuid: guest.uuid,
    products: [{ id: 2 }],
  });
  expectRefusal(await shop.get(`/carts?uuid=${guest.uuid}`), "cart_not_found");
  ok(await ada.checkout(guest));
  expect(await bagOf(ada)).toBeNull();
});

test("bags of two stores stay apart", async () => {
  const shop = await openShop({ products });
  await shop.save({ store: aStore({ id: 2 }), products });
  const ada = await signUp(shop);
  const own = await ada.fillBag(1);
  const elsewhere = ok(await shop.add(2, { store: { id: 2 } })).cart;
  expect((await bagOf(ada, `uuid=${elsewhere.uuid}`)).store.id).toBe(2);
  expect(await bagOf(ada, "store_id=1")).toMatchObject({ uuid: own.uuid, products: [{ id: 1 }] });
});

test("a store that bars guests takes the order once they sign in, and the profile learns what it lacked", async () => {
  const mailer = keptMail();
  const shop = await openShop({
    products,
    mailer,
    store: { guest_checkout_setting: { disabled: true, enforced: true } },
  });
  const ada = await signUp(shop, { first_name: "Ada" });
  const cart = await shop.fillBag(1);
  expectRefusal(await shop.checkout(cart), "sign_in_required");
  expectRefusal(
    await ada.checkout(cart, { customer: aCustomer({ lastName: "Wrong" }), expected_total: 0 }),
    "total_changed",
  );

  const { contact, reservation } = ok(
    await ada.checkout(cart, { customer: aCustomer({ lastName: "Reed" }) }),
  );
  expect(contact.is_registered).toBe(true);
  expect((await ada.read("/whoami")).user).toMatchObject({
    first_name: "Ada",
    last_name: "Reed",
    reservations_in_progress: 1,
  });
  await deliver(shop);
  expect(mailer.sent[0].text).toContain(`/embed/stores/1/profile/reservations/${reservation.id}`);
});

test("a guest who types a shopper's email learns nothing, and adds nothing to their history", async () => {
  const shop = await openShop({ products });
  const ada = await signUp(shop);
  const answer = ok(
    await shop.checkout(await shop.fillBag(1), { customer: aCustomer({ email: ada.user.email }) }),
  );
  expect(answer.contact.is_registered).toBe(false);
  expect(await ada.read("/users/reservation_history")).toEqual({ reservations: [], total: 0 });
});

test("history is newest first, in pages, and cancelling returns the stock", async () => {
  const shop = await openShop({ products });
  const ada = await signUp(shop);
  const [first, second] = [await ada.order(1), await ada.order(2)];
  expect(await ada.read("/users/reservation_history?per_page=1")).toMatchObject({
    total: 2,
    reservations: [{ id: second.id, amount: second.amount, products: second.products }],
  });
  expect((await ada.read("/users/reservation_history?per_page=1&page=2")).reservations[0].id).toBe(first.id);
  expect((await ada.read("/users/store_reservation_history?store_id=2")).total).toBe(0);
  expect((await ada.read(`/users/reservations/${first.id}/details`)).reservation).toEqual(first);
  expect(ok(await ada.delete(`/users/reservations/${first.id}`)).reservation.status).toBe("cancelled");
  expect((await shop.product(1)).inventory_each).toBe(10);
  expect((await ada.read("/whoami")).user.reservations_in_progress).toBe(1);
});

test("a segment's special reaches those whom that store put in it", async () => {
  const shop = await openShop({ products, specials: [aSpecial({ included_user_segment_ids: [7] })] });
  await shop.save({ store: aStore({ id: 2 }), products });
  const [ada, owner, rival] = [await signUp(shop), await signIn(shop), await signIn(shop, "owner", 2)];
  const put = (staff, store) =>
    staff.put(`/staff/stores/${store}/customers/${ada.user.id}/segments`, { segment_ids: [7] });
  const { amount } = await ada.order(1);
  expectRefusal(await put(rival, 2), "not_found");
  expect((await rival.read("/staff/stores/2/customers")).total).toBe(0);
  await shop.db
    .insertInto("user_segments")
    .values({ user_id: ada.user.id, store_id: 2, segment_id: 7 })
    .execute();
  expect((await ada.order(1)).amount).toBe(amount);

  ok(await put(owner, 1));
  expect((await ada.order(1)).amount).toBeLessThan(amount);
  expect((await shop.order(1)).amount).toBe(amount);
  const search = async (q) => (await owner.read(`/staff/stores/1/customers?q=${q}`)).customers;
  expect(await search(ada.user.email.toUpperCase())).toMatchObject([{ id: ada.user.id, segment_ids: [7] }]);
  expect(await search("%25")).toEqual([]);
});

test("a profile's ID serves at checkout, and staff see it only with the order", async () => {
  const shop = await openShop({ products, store: { pickup_id_required: true } });
  const [ada, staff] = [await signUp(shop), await signIn(shop, "staff")];
  const cart = await ada.fillBag(1);
  const reuse = () => ada.post(`/uploads/from_profile?cart_uuid=${cart.uuid}&kind=government_id`);
  expectRefusal(await reuse(), "upload_not_found");
  ok(await ada.upload("/documents/government_photo", PNG, "PUT"));
  const { upload } = ok(await reuse());
  const look = () => staff.request(`/staff/stores/1/documents/${upload.uuid}`);
  expect((await look()).status).toBe(404);
  ok(await ada.checkout(cart, { customer: aCustomer({ governmentIdentificationUrl: upload.url }) }));
  expect((await look()).bytes).toEqual(Buffer.from(PNG));
});
