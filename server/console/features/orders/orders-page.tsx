import "./orders.css";
import type { ReactElement, ReactNode } from "react";
import { useLocation } from "wouter";
import { useShop } from "../../api/session.ts";
import { Page, Tabs } from "../../ui/page.tsx";
import { PauseButton, SoundButton } from "./counter-controls.tsx";

const TABS = [
  { href: "/orders", label: "Queue" },
  { href: "/orders/all", label: "All orders" },
];

export function OrdersPage({ children }: { children: ReactNode }): ReactElement {
  const [location] = useLocation();
  const actions = (
    <>
      <SoundButton />
      <PauseButton />
    </>
  );
  return (
    <Page title="Orders" description={useShop().store.name} wide actions={actions}>
      <Tabs label="Orders" tabs={TABS} current={location} />
      {children}
    </Page>
  );
}
