import type { ComponentType } from "react";
import type { Role } from "../../../core/contract/staff/roles.ts";
import { AccountScreen } from "../features/sign-in/account-screen.tsx";
import type { IconName } from "../ui/icon.tsx";

export interface Screen {
  /** A wouter pattern under `/console/stores/ID`. The first match wins. */
  path: string;
  /** The lowest role that may open it. */
  role: Role;
  component: ComponentType;
  /** Lists it in the navigation, linking to `path` without its parameters. */
  nav?: { label: string; icon: IconName; group: (typeof NAV_GROUPS)[number] };
}

/** Phones and tablets keep the first few of `daily` in their tab bar. */
export const NAV_GROUPS = ["daily", "manage", "you"] as const;

export const SCREENS: Screen[] = [
  {
    path: "/account",
    role: "staff",
    component: AccountScreen,
    nav: { label: "Your account", icon: "person", group: "you" },
  },
];
