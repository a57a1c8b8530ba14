import type { Route } from "../../http/route.ts";
import { notificationRoutes } from "../notifications/handlers.ts";
import { outboxRoutes } from "../outbox/handlers.ts";
import { accountRoutes } from "./account-handlers.ts";
import { teamRoutes } from "./team-handlers.ts";

export const staffRoutes: Route[] = [...accountRoutes, ...teamRoutes, ...notificationRoutes, ...outboxRoutes];
