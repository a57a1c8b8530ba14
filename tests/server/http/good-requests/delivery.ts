export function goodRequests() {
  const place = { user_zipcode: "80202", user_latitude: 39.75, user_longitude: -105 };
  const address = { street: "12 Elm St", street2: "4", city: "Denver", state_code: "CO", zipcode: "80202" };
  return {
    "GET /stores/:id/opening": { params: { id: 1 } },
    "GET /stores/:id/availability": { params: { id: 1 }, query: place },
    "GET /stores/:id/banner_message_settings": { params: { id: 1 } },
    "GET /delivery/validate": { query: { store_id: 1, ...place } },
    "GET /delivery/settings": {},
    "GET /delivery/address_suggestions": { query: { store_id: 1, q: "12 Elm" } },
    "POST /delivery/geocode": { body: { store_id: 1, address } },
  };
}
