import type { ReactElement } from "react";
import type { User } from "../../../core/contract/accounts.ts";
import { t, translated } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { Balances } from "../rewards/balances.tsx";
import { BankSection } from "./bank-section.tsx";
import { ContactUs } from "./contact-us.tsx";
import { ChangePassword, EditProfile } from "./edit-profile.tsx";
import { Identification } from "./identification.tsx";
import { Reservations } from "./reservations.tsx";
import { Settings } from "./settings.tsx";

export interface Section {
  /** Under `/profile/`. */
  name: string;
  title: string;
  /** A line under the title, in the profile's list. */
  summary: string;
  Content: (props: { user: User }) => ReactElement;
  /** Listed only where there is such a thing. */
  needs?: "password" | "bank" | "rewards";
}

export const profileSections = (): Section[] => [
  {
    name: "reservations",
    title: t("Reservations"),
    summary: t("Track or order again"),
    Content: Reservations,
  },
  {
    name: "rewards",
    title: translated(page().store?.store_compliance_language_settings.store_reward) || t("Store rewards"),
    summary: t("Your balance and its history"),
    Content: Balances,
    needs: "rewards",
  },
  { name: "edit", title: t("Edit profile"), summary: t("Name, email and phone"), Content: EditProfile },
  {
    name: "identification",
    title: t("Identification"),
    summary: t("ID photos for checkout and discounts"),
    Content: Identification,
  },
  {
    name: "password",
    title: t("Password"),
    summary: t("Choose a new one"),
    Content: ChangePassword,
    needs: "password",
  },
  {
    name: "bank",
    title: t("Bank and cash back"),
    summary: t("Linked accounts, and what you have earned"),
    Content: BankSection,
    needs: "bank",
  },
  { name: "settings", title: t("Settings"), summary: t("Emails and your data"), Content: Settings },
  { name: "contactUs", title: t("Contact us"), summary: t("Get help with an order"), Content: ContactUs },
];
