export function goodRequests() {
  return { "GET /openapi.json": {} };
}
