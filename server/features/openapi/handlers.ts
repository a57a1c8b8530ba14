import { getOpenApi } from "../../../core/contract/openapi.ts";
import { type Route, route } from "../../http/route.ts";
import { openApiDocument } from "./document.ts";

let content: string | undefined;

export const openApiRoutes: Route[] = [
  route(getOpenApi, async () => {
    content ??= JSON.stringify(openApiDocument());
    return { content, contentType: "application/json", cacheControl: "public, max-age=300" };
  }),
];
