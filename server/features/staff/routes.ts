import type { Route } from "../../http/route.ts";
import { notificationRoutes } from "../notifications/handlers.ts";
import { outboxRoutes } from "../outbox/handlers.ts";
import { accountRoutes } from "./accounts/handlers.ts";
import { teamRoutes } from "./accounts/team-handlers.ts";
import { imageRoutes } from "./catalog/images.ts";
import { partnerSettingsRoutes } from "./catalog/partners.ts";
import { productRoutes } from "./catalog/products.ts";
import { specialRoutes } from "./catalog/specials.ts";
import { storeSettingsRoutes } from "./catalog/stores.ts";
import { orderRoutes } from "./orders/handlers.ts";
import { reportRoutes } from "./reports/handlers.ts";

export const staffRoutes: Route[] = [
  ...accountRoutes,
  ...teamRoutes,
  ...storeSettingsRoutes,
  ...orderRoutes,
  ...productRoutes,
  ...imageRoutes,
  ...specialRoutes,
  ...partnerSettingsRoutes,
  ...reportRoutes,
  ...notificationRoutes,
  ...outboxRoutes,
];
