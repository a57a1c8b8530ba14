import type { ReactElement, ReactNode } from "react";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Page, Tabs } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Members } from "./members.tsx";
import { ProgramForm } from "./program-form.tsx";

const TABS = [
  { href: "/rewards", label: "Program" },
  { href: "/rewards/members", label: "Members" },
];

function RewardsPage({ tab, children }: { tab: string; children: ReactNode }): ReactElement {
  const isOwner = useShop().may("owner");
  return (
    <Page title="Rewards" description="Shoppers earn points and spend them in the bag or at your counter.">
      {isOwner && <Tabs label="Rewards" tabs={TABS} current={tab} />}
      {children}
    </Page>
  );
}

/** Staff have no say in the program, so they start at its members. */
export function RewardsScreen(): ReactElement {
  return useShop().may("owner") ? <ProgramScreen /> : <MembersScreen />;
}

function ProgramScreen(): ReactElement {
  const query = useQuery("GET /staff/stores/:store_id/rewards", { params: useShop().params });
  return (
    <RewardsPage tab="/rewards">
      <Loaded query={query}>{(saved) => <ProgramForm saved={saved} />}</Loaded>
    </RewardsPage>
  );
}

export function MembersScreen(): ReactElement {
  return (
    <RewardsPage tab="/rewards/members">
      <Members />
    </RewardsPage>
  );
}
