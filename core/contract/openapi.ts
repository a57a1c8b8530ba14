import { endpoint } from "./endpoint.ts";

export const getOpenApi = endpoint({
  method: "GET",
  path: "/openapi.json",
  access: "anyone",
  rateLimit: "report",
  download: true,
});
