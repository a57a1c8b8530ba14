export function goodRequests() {
  return {
    "GET /stores/:id/collections": { params: { id: 1 } },
    "GET /products/:id/recommendations": { params: { id: 1 }, query: { store_id: 1 } },
  };
}
