export async function goodRequests(shop) {
  const cart = await shop.fillBag(1);
  const store = { params: { id: 1 } };
  const line = { params: { product_id: 1 } };
  const cart_uuid = cart.uuid;
  const product = { product_id: 1, price_id: "each", count: 1 };
  const newCart = { store_id: 1, app_mode: "embedded", j_device_id: "device" };
  const choices = { uuid: cart_uuid, reservation_mode: "pickup", tip_amount: 0, payment_method: "Cash" };
  const delivery_address = { street: "1 Main St", city: "Denver", state_code: "CO", zipcode: "80202" };
  const preview = {
    reservation_mode: "delivery",
    payment_method: "Cash",
    zipcode: "80202",
    lat: 39,
    lng: -105,
  };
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
    "GET /carts": { query: { uuid: cart_uuid, delivery_address: JSON.stringify(delivery_address) } },
    "DELETE /carts": { body: { uuid: cart_uuid } },
    "GET /pos_cart": { query: { cart_uuid, ...preview } },
    "POST /cart_products": { body: { ...newCart, cart_uuid, product } },
    "PATCH /cart_products/:product_id": {
      ...line,
      body: { cart_uuid, product: { price_id: "each", count: 1 } },
    },
    "DELETE /cart_products/:product_id": { ...line, body: { cart_uuid, price_id: "each" } },
    "DELETE /cart_products/unavailable": { body: { cart_uuid } },
    "PUT /cart_products": { body: { ...newCart, cart_uuid, products: [product] } },
    "PATCH /carts": { body: { ...choices, delivery_address } },
    "PATCH /carts/optimize_specials": { body: { ...choices, promo_code: null } },
    "GET /carts/validate_promo_code": { query: { uuid: cart_uuid, promo_code: "SAVE" } },
    "DELETE /carts/changed_special_flag": { body: { uuid: cart_uuid } },
    "GET /carts/get_unavailable_product_ids": { query: { uuid: cart_uuid } },
    "GET /carts/lookup_sales_tax_rate": { query: { uuid: cart_uuid, zipcode: "80202" } },
    "GET /carts/find_bundle_specials": { query: { uuid: cart_uuid, touched_product_id: 1 } },
    "GET /stores/:id/products": { ...store, query: { product_ids: 1 } },
    "GET /stores/:id/cart_toppers": { ...store, query: { product_ids: 1 } },
  };
}
