import type { ReactElement } from "react";
import { useLocation } from "wouter";
import type { Team } from "../../../../core/contract/staff/team.ts";
import { useShop } from "../../api/session.ts";
import { type Query, useQuery } from "../../api/use-query.ts";
import { Page, Tabs } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ApiKeys } from "./api-keys.tsx";
import { People } from "./people.tsx";
import { SERVER_TEAM, storeTeam, type TeamCalls } from "./team-calls.ts";

const TABS = [
  { href: "/team", label: "This store" },
  { href: "/team/server", label: "Whole server" },
];

export function TeamScreen(): ReactElement {
  const { params, store } = useShop();
  const query = useQuery("GET /staff/stores/:store_id/team", { params });
  return (
    <TeamPage query={query} calls={storeTeam(store.id)} description={`Who can work in ${store.name}.`} />
  );
}

export function ServerTeamScreen(): ReactElement {
  const query = useQuery("GET /staff/server/team", {});
  return <TeamPage query={query} calls={SERVER_TEAM} description="Who owns every store, and can add more." />;
}

function TeamPage(props: { query: Query<Team>; calls: TeamCalls; description: string }): ReactElement {
  const [location] = useLocation();
  return (
    <Page title="Team" description={props.description}>
      {useShop().may("server_owner") && <Tabs label="Teams" tabs={TABS} current={location} />}
      <Loaded query={props.query}>
        {(team) => (
          <>
            <People team={team} calls={props.calls} />
            <ApiKeys keys={team.keys} calls={props.calls} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
