export async function goodRequests(shop) {
  const [cart, reservation] = [await shop.fillBag(1), await shop.order(1)];
  const store = { params: { id: 1 } };
  const line = { params: { product_id: 1 } };
  const cart_uuid = cart.uuid;
  const product = { product_id: 1, price_id: "each", count: 1 };
  const newCart = { store_id: 1, app_mode: "embedded", j_device_id: "device" };
  const filters = {
    kind: "edible",
    category: "cbd",
    brand: "a",
    root_subtype: "a",
    weight: "each",
    deals: "sale",
  };
  const ranges = { min_price: 1, max_price: 9, min_thc: 1, max_thc: 9 };
  return {
    "GET /stores/:id": store,
    "GET /stores/:id/reservation_slots/:mode": { params: { id: 1, mode: "pickup" } },
    "GET /stores/:id/menu_rows": store,
    "GET /stores/:id/menu_categories": store,
    "GET /stores/:id/menu_products": {
      ...store,
      query: { q: "product", sort: "name", page: 1, per_page: 5, ...filters, ...ranges },
    },
    "GET /products/:id": { params: { id: 1 }, query: { store_id: 1 } },
    "GET /materialized_menu_products": { query: { store_id: 1, product_id: 1 } },
    "POST /carts": { body: newCart },
    "GET /carts": { query: { uuid: cart_uuid } },
    "DELETE /carts": { body: { uuid: cart_uuid } },
    "GET /pos_cart": { query: { cart_uuid } },
    "POST /cart_products": { body: { ...newCart, cart_uuid, product } },
    "PATCH /cart_products/:product_id": {
      ...line,
      body: { cart_uuid, product: { price_id: "each", count: 1 } },
    },
    "DELETE /cart_products/:product_id": { ...line, body: { cart_uuid, price_id: "each" } },
    "DELETE /cart_products/unavailable": { body: { cart_uuid } },
    "POST /carts/checkout": { body: await shop.checkoutRequest(cart, { message: "Hello" }) },
    "GET /users/reservations/:uuid/guest_details": { params: { uuid: reservation.uuid } },
  };
}
