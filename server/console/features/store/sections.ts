import type { ComponentType } from "react";
import type { IconName } from "../../ui/icon.tsx";
import { CheckoutSection } from "./checkout-section.tsx";
import { DeliverySection } from "./delivery-section.tsx";
import { DetailsSection } from "./details-section.tsx";
import { HoursSection } from "./hours-fields.tsx";
import { LabelsSection } from "./labels-section.tsx";
import { LanguagesSection } from "./languages-section.tsx";
import { LimitSection } from "./limit-fields.tsx";
import { LookSection } from "./look-section.tsx";
import { PaymentSection } from "./payment-section.tsx";
import type { StoreForm } from "./store-form.ts";
import { TaxSection } from "./tax-section.tsx";
import { WebsiteSection } from "./website-fields.tsx";

export interface Section {
  /** Its address under `/settings`. */
  key: string;
  title: string;
  summary: string;
  icon: IconName;
  Fields: ComponentType<StoreForm>;
}

export const SECTIONS: Section[] = [
  {
    key: "details",
    title: "Store details",
    summary: "Name, address, phone and time zone",
    icon: "store",
    Fields: DetailsSection,
  },
  {
    key: "hours",
    title: "Hours and pickup",
    summary: "Pause, hours, curbside and time slots",
    icon: "orders",
    Fields: HoursSection,
  },
  {
    key: "delivery",
    title: "Delivery",
    summary: "Where, when and for what fee",
    icon: "car",
    Fields: DeliverySection,
  },
  {
    key: "taxes",
    title: "Taxes and fees",
    summary: "Tax rates, service fee and rounding",
    icon: "percent",
    Fields: TaxSection,
  },
  {
    key: "payment",
    title: "Payment and tips",
    summary: "Ways to pay, and tips to suggest",
    icon: "cash",
    Fields: PaymentSection,
  },
  {
    key: "limits",
    title: "Purchase limits",
    summary: "How much one order may hold",
    icon: "flag",
    Fields: LimitSection,
  },
  {
    key: "checkout",
    title: "Checkout",
    summary: "Age, ID, medical card and agreements",
    icon: "person",
    Fields: CheckoutSection,
  },
  {
    key: "look",
    title: "Look and banner",
    summary: "Colors, font and what the menu shows",
    icon: "star",
    Fields: LookSection,
  },
  {
    key: "labels",
    title: "Your own words",
    summary: "Names for categories and types of order",
    icon: "message",
    Fields: LabelsSection,
  },
  {
    key: "languages",
    title: "Languages",
    summary: "Spanish, French, and any message's wording",
    icon: "globe",
    Fields: LanguagesSection,
  },
  {
    key: "website",
    title: "Website",
    summary: "Allowed sites, and the snippet to paste",
    icon: "globe",
    Fields: WebsiteSection,
  },
];
