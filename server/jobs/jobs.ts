import { MINUTE, SECOND } from "../../core/model/time.ts";
import { SWEEP_ACCOUNTS } from "../features/accounts/sweep.ts";
import { PAY_CASH_BACK } from "../features/cash-back/payouts.ts";
import { EXPIRE_ORDERS } from "../features/checkout/expiry.ts";
import { FINISH_STEPS } from "../features/checkout/steps.ts";
import { FORGET_POINTS } from "../features/delivery/forget-points.ts";
import { sweepImports } from "../features/imports/sweep.ts";
import { REVIEW_HOLDS } from "../features/limits/hold.ts";
import { INDEX_MARKET } from "../features/marketplace/market.ts";
import { syncMenus } from "../features/menu-sync/sync-menus.ts";
import { OUTBOX_JOBS } from "../features/notifications/dispatch.ts";
import { SETTLE_PAYMENTS } from "../features/payments/settle.ts";
import { SWEEP_IMAGES } from "../features/pictures/unused-images.ts";
import { FORGET_OLD_ORDERS } from "../features/privacy/forget-orders.ts";
import { SUMMARISE_SALES } from "../features/reports/summaries.ts";
import { REDEEM_OUTSIDE } from "../features/rewards/redeem-outside.ts";
import { FOLLOW_TILLS } from "../features/tills/follow.ts";
import { SWEEP_VISITS } from "../features/visits/counts.ts";
import type { Job } from "../job.ts";
import { SWEEP } from "./sweep.ts";

export const JOBS: Job[] = [
  FINISH_STEPS,
  ...OUTBOX_JOBS,
  SWEEP,
  EXPIRE_ORDERS,
  REVIEW_HOLDS,
  FOLLOW_TILLS,
  REDEEM_OUTSIDE,
  SWEEP_ACCOUNTS,
  FORGET_POINTS,
  SWEEP_VISITS,
  SWEEP_IMAGES,
  SETTLE_PAYMENTS,
  PAY_CASH_BACK,
  INDEX_MARKET,
  SUMMARISE_SALES,
  FORGET_OLD_ORDERS,
  { name: "sweep imports", every: MINUTE, run: sweepImports },
  { name: "sync menus", every: 3 * SECOND, inEveryProcess: true, run: syncMenus },
];
