import { useEveryStore } from "../common/stores-field.tsx";
import "./orders.css";
import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { isOverdue } from "../../../../core/rules/lateness.ts";
import { useShop } from "../../api/session.ts";
import { Page, Tabs } from "../../ui/page.tsx";
import { PauseButton, SoundButton } from "./counter-controls.tsx";
import { ignoreSecondTaps } from "./double-tap.ts";
import { $queue } from "./live-queue.ts";
import { useNow } from "./use-now.ts";

export function OrdersPage({ children }: { children: ReactNode }): ReactElement {
  const [location] = useLocation();
  const now = useNow();
  useEffect(ignoreSecondTaps, []);
  const overdue = useStore($queue)?.filter((order) => isOverdue(order, now)).length;
  const hasSeveral = useEveryStore().choice !== null;
  const tabs = [
    { href: "/orders", label: "Queue" },
    { href: "/orders/overdue", label: overdue ? `Overdue (${overdue})` : "Overdue" },
    { href: "/orders/all", label: "All orders" },
    ...(hasSeveral ? [{ href: "/orders/stores", label: "All my stores" }] : []),
  ];
  const actions = (
    <>
      <SoundButton />
      <PauseButton />
    </>
  );
  return (
    <Page title="Orders" description={useShop().store.name} wide actions={actions}>
      <Tabs label="Orders" tabs={tabs} current={location} />
      {children}
    </Page>
  );
}
