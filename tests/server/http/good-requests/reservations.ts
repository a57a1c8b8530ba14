import { ok } from "../../../support/api-client.ts";
import { aCustomer } from "../../../support/builders.ts";
import { PNG } from "../../../support/pictures.ts";

export function goodRequests(shop) {
  const anOrder = async () => ({ params: { uuid: (await shop.order(1)).uuid } });
  return {
    "POST /carts/checkout": async () => ({
      body: await shop.checkoutRequest(await shop.fillBag(1), {
        customer: aCustomer({ governmentIdentificationUrl: "/photo", mmjIdNumber: "1" }),
        delivery_address: null,
        tip_amount: 0,
        agreement_ids: null,
        message: "Hello",
        vehicle: "A red van",
        app_mode: "embedded",
        tests: { feeLabel: "on" },
        attribution: { utm_source: "mail" },
      }),
    }),
    "POST /carts/find_checkout": async () => {
      const [cart, checkout_key] = [await shop.fillBag(1), "a-key-of-twenty-or-more"];
      ok(await shop.checkout(cart, { checkout_key }));
      return { body: { uuid: cart.uuid, checkout_key } };
    },
    "GET /users/reservations/:uuid/guest_details": anOrder,
    "GET /users/reservations/:uuid/status": anOrder,
    "DELETE /guest_carts/:uuid": anOrder,
    "POST /users/reservations/:uuid/messages": async () => ({
      ...(await anOrder()),
      body: { body: "Hello" },
    }),
    "POST /users/reservations/:uuid/curbside_customer_arrived": async () => {
      const { uuid } = await shop.order(1);
      await shop.db.updateTable("reservations").set({ reservation_mode: "curbside" }).execute();
      return { params: { uuid }, query: { vehicle: "A red van" } };
    },
    "POST /uploads": async () => ({
      query: { cart_uuid: (await shop.fillBag(1)).uuid, kind: "government_id" },
      file: PNG,
    }),
    "GET /uploads/:uuid": async () => {
      const cart = await shop.fillBag(1);
      const { upload } = ok(await shop.uploadDocument(cart, "government_id"));
      return { params: { uuid: upload.uuid }, query: { cart_uuid: cart.uuid } };
    },
  };
}
