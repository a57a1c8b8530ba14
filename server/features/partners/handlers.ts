import type { Route } from "../../http/route.ts";

export const partnerRoutes: Route[] = [];
