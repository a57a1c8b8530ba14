export function goodRequests() {
  return { "GET /stores/:id/specials": { params: { id: 1 } } };
}
