import type { ReactElement, ReactNode } from "react";
import { useLocation } from "wouter";
import { Page, Tabs } from "../../ui/page.tsx";

const TABS = [
  { href: "/customers", label: "Accounts" },
  { href: "/customers/blocked", label: "Blocked" },
  { href: "/customers/marketing", label: "Marketing list" },
];

export function CustomersPage({
  children,
  ...head
}: {
  description: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const [location] = useLocation();
  return (
    <Page title="Customers" {...head}>
      <Tabs label="Customers" tabs={TABS} current={location} />
      {children}
    </Page>
  );
}
