import type { Route } from "../http/route.ts";
import { shopperRoutes } from "./accounts/handlers.ts";
import { bankRoutes } from "./bank/handlers.ts";
import { cartRoutes } from "./carts/handlers.ts";
import { cashBackRoutes } from "./cash-back/handlers.ts";
import { clientReportRoutes } from "./client-reports/handlers.ts";
import { deliveryRoutes } from "./delivery/handlers.ts";
import { documentRoutes } from "./documents/handlers.ts";
import { importRoutes } from "./imports/handlers.ts";
import { kioskRoutes } from "./kiosk/handlers.ts";
import { marketplaceRoutes } from "./marketplace/handlers.ts";
import { menuRoutes } from "./menu/handlers.ts";
import { menuSyncRoutes } from "./menu-sync/handlers.ts";
import { openApiRoutes } from "./openapi/handlers.ts";
import { operatorSettingsRoutes } from "./operator-settings/handlers.ts";
import { partnerRoutes } from "./partners/handlers.ts";
import { paymentRoutes } from "./payments/handlers.ts";
import { reservationRoutes } from "./reservations/handlers.ts";
import { reviewRoutes } from "./reviews/handlers.ts";
import { rewardRoutes } from "./rewards/handlers.ts";
import { sessionRoutes } from "./sessions/handlers.ts";
import { staffRoutes } from "./staff/routes.ts";
import { storeRoutes } from "./stores/handlers.ts";
import { uploadRoutes } from "./uploads/handlers.ts";
import { visitRoutes } from "./visits/handlers.ts";

export const ROUTES: Route[] = [
  ...storeRoutes,
  ...menuRoutes,
  ...reviewRoutes,
  ...cartRoutes,
  ...rewardRoutes,
  ...reservationRoutes,
  ...uploadRoutes,
  ...deliveryRoutes,
  ...partnerRoutes,
  ...kioskRoutes,
  ...clientReportRoutes,
  ...visitRoutes,
  ...marketplaceRoutes,
  ...operatorSettingsRoutes,
  ...staffRoutes,
  ...importRoutes,
  ...sessionRoutes,
  ...documentRoutes,
  ...shopperRoutes,
  ...cashBackRoutes,
  ...paymentRoutes,
  ...bankRoutes,
  ...menuSyncRoutes,
  ...openApiRoutes,
];
