import type { ComponentType } from "react";
import type { Role } from "../../../core/contract/staff/roles.ts";
import {
  BankPaymentsScreen,
  BrandSpecialsScreen,
  PayoutsScreen,
} from "../features/cash-back/bank-screen.tsx";
import { BlockedPeopleScreen } from "../features/customers/blocked-people.tsx";
import { CustomersScreen } from "../features/customers/customers-screen.tsx";
import { MarketingScreen } from "../features/customers/marketing-screen.tsx";
import { ImportScreen, SyncScreen } from "../features/imports/import-screen.tsx";
import { KiosksScreen } from "../features/kiosks/kiosks-screen.tsx";
import { NotificationsScreen } from "../features/notifications/notifications-screen.tsx";
import { OperatorScreen } from "../features/operator-settings/operator-screen.tsx";
import { AllOrdersScreen } from "../features/orders/all-orders-screen.tsx";
import { ChainQueueScreen } from "../features/orders/chain-queue-screen.tsx";
import { OrderScreen } from "../features/orders/order-screen.tsx";
import { OverdueScreen } from "../features/orders/overdue-screen.tsx";
import { WaitingCount } from "../features/orders/queue-alerts.tsx";
import { QueueScreen } from "../features/orders/queue-screen.tsx";
import { RejectScreen } from "../features/orders/reject-screen.tsx";
import { PartnersScreen } from "../features/partners/partners-screen.tsx";
import { PhotosScreen } from "../features/products/photos-screen.tsx";
import { NewProductScreen, ProductScreen } from "../features/products/product-screen.tsx";
import { ProductsScreen } from "../features/products/products-screen.tsx";
import { UnknownAmountsScreen } from "../features/products/unknown-amounts-screen.tsx";
import { ReviewsScreen } from "../features/reviews/reviews-screen.tsx";
import { MembersScreen, RewardsScreen } from "../features/rewards/rewards-screens.tsx";
import { RowsScreen } from "../features/rows/rows-screen.tsx";
import { SalesScreen } from "../features/sales/sales-screen.tsx";
import { GuideScreen } from "../features/setup/guide-screen.tsx";
import { AccountScreen } from "../features/sign-in/account-screen.tsx";
import { CopySpecialScreen, NewSpecialScreen, SpecialScreen } from "../features/specials/special-screen.tsx";
import { SpecialsScreen } from "../features/specials/specials-screen.tsx";
import { HolidaysScreen } from "../features/store/holidays-screen.tsx";
import { SettingsScreen } from "../features/store/settings-screen.tsx";
import { ServerTeamScreen, TeamScreen } from "../features/team/team-screen.tsx";
import type { IconName } from "../ui/icon.tsx";

export interface Screen {
  /** A wouter pattern under `/console/stores/ID`. The first match wins. */
  path: string;
  /** The lowest role that may open it. */
  role: Role;
  component: ComponentType;
  /** Lists it in the navigation, linking to `path` without its parameters. */
  nav?: { label: string; icon: IconName; group: (typeof NAV_GROUPS)[number]; badge?: ComponentType };
}

/** Phones and tablets keep the first few of `daily` in their tab bar. */
export const NAV_GROUPS = ["daily", "manage", "you"] as const;

export const SCREENS: Screen[] = [
  {
    path: "/orders",
    role: "staff",
    component: QueueScreen,
    nav: { label: "Orders", icon: "orders", group: "daily", badge: WaitingCount },
  },
  { path: "/orders/overdue", role: "staff", component: OverdueScreen },
  { path: "/orders/reject", role: "staff", component: RejectScreen },
  { path: "/orders/stores", role: "owner", component: ChainQueueScreen },
  { path: "/orders/all", role: "staff", component: AllOrdersScreen },
  { path: "/orders/:id", role: "staff", component: OrderScreen },
  {
    path: "/products",
    role: "staff",
    component: ProductsScreen,
    nav: { label: "Products", icon: "box", group: "daily" },
  },
  { path: "/products/amounts", role: "staff", component: UnknownAmountsScreen },
  { path: "/products/photos", role: "owner", component: PhotosScreen },
  { path: "/products/new", role: "owner", component: NewProductScreen },
  { path: "/products/:id", role: "owner", component: ProductScreen },
  {
    path: "/specials",
    role: "owner",
    component: SpecialsScreen,
    nav: { label: "Specials", icon: "percent", group: "daily" },
  },
  { path: "/specials/new/:type?", role: "owner", component: NewSpecialScreen },
  { path: "/specials/:id/copy", role: "owner", component: CopySpecialScreen },
  { path: "/specials/:id", role: "owner", component: SpecialScreen },
  {
    path: "/sales",
    role: "owner",
    component: SalesScreen,
    nav: { label: "Sales", icon: "chart", group: "daily" },
  },
  {
    path: "/customers",
    role: "owner",
    component: CustomersScreen,
    nav: { label: "Customers", icon: "person", group: "manage" },
  },
  { path: "/customers/marketing", role: "owner", component: MarketingScreen },
  { path: "/customers/blocked", role: "owner", component: BlockedPeopleScreen },
  {
    path: "/rewards",
    role: "staff",
    component: RewardsScreen,
    nav: { label: "Rewards", icon: "gift", group: "manage" },
  },
  { path: "/rewards/members", role: "staff", component: MembersScreen },
  {
    path: "/rows",
    role: "owner",
    component: RowsScreen,
    nav: { label: "Menu rows", icon: "rows", group: "manage" },
  },
  {
    path: "/reviews",
    role: "staff",
    component: ReviewsScreen,
    nav: { label: "Reviews", icon: "star", group: "manage" },
  },
  {
    path: "/import",
    role: "owner",
    component: ImportScreen,
    nav: { label: "Import menu", icon: "upload", group: "manage" },
  },
  { path: "/import/sync", role: "owner", component: SyncScreen },
  { path: "/settings/holidays", role: "owner", component: HolidaysScreen },
  {
    path: "/settings/:section?",
    role: "owner",
    component: SettingsScreen,
    nav: { label: "Settings", icon: "settings", group: "manage" },
  },
  {
    path: "/partners/:table?/:id?",
    role: "server_owner",
    component: PartnersScreen,
    nav: { label: "Partners", icon: "globe", group: "manage" },
  },
  {
    path: "/kiosks",
    role: "staff",
    component: KiosksScreen,
    nav: { label: "Kiosks", icon: "tablet", group: "manage" },
  },
  {
    path: "/bank",
    role: "owner",
    component: BankPaymentsScreen,
    nav: { label: "Bank and cash back", icon: "cash", group: "manage" },
  },
  { path: "/bank/offers", role: "server_owner", component: BrandSpecialsScreen },
  { path: "/bank/payouts", role: "server_owner", component: PayoutsScreen },
  {
    path: "/team",
    role: "owner",
    component: TeamScreen,
    nav: { label: "Team", icon: "people", group: "manage" },
  },
  { path: "/team/server", role: "server_owner", component: ServerTeamScreen },
  {
    path: "/notifications",
    role: "owner",
    component: NotificationsScreen,
    nav: { label: "Notifications", icon: "bell", group: "manage" },
  },
  {
    path: "/setup/:step?",
    role: "owner",
    component: GuideScreen,
    nav: { label: "Set-up guide", icon: "flag", group: "you" },
  },
  {
    path: "/server/:section?",
    role: "server_owner",
    component: OperatorScreen,
    nav: { label: "Server settings", icon: "server", group: "manage" },
  },
  {
    path: "/account",
    role: "staff",
    component: AccountScreen,
    nav: { label: "Your account", icon: "account", group: "you" },
  },
];
