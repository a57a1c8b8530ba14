export function goodRequests() {
  return {
    "GET /operator_settings": {},
    "GET /legal/:page": { params: { page: "terms" } },
    "GET /staff/operator_settings": {},
    "PATCH /staff/operator_settings": {
      body: { settings: { name: "Leafy", illegal_states: ["ID"], support_manager_ids: [1] } },
    },
  };
}
