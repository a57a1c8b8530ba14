import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Place } from "../../../core/contract/marketplace.ts";
import { t, translated } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { placesIn } from "./dispensary-screens.tsx";
import { Heading, Section, titled, Waiting } from "./listing-parts.tsx";

export function DirectoryScreen(): ReactElement {
  const query = useQuery("GET /places", {});
  const places = query.data?.places;
  useScreen(
    places
      ? { title: titled(t("Directory")), description: t("Dispensaries by state, province and city.") }
      : null,
  );
  if (!places) return <Waiting query={query} />;
  const inside = (parent: string): Place[] =>
    placesIn(places, parent).sort((a, b) => a.name.localeCompare(b.name, "en"));
  return (
    <>
      <Heading title={t("Directory")} />
      {places.length === 0 && <EmptyState icon="pin" text={t("There are no dispensaries here yet.")} />}
      {inside("")
        .sort((a, b) => b.store_count - a.store_count)
        .map((country) => (
          <Section key={country.path} title={translated(country.name)} more={`/dispensaries/${country.path}`}>
            <ul className="directory">
              {inside(country.path).map((state) => (
                <li key={state.path}>
                  <h3>
                    <PlaceLink place={state} />
                  </h3>
                  {inside(state.path).map((city) => (
                    <PlaceLink key={city.path} place={city} />
                  ))}
                </li>
              ))}
            </ul>
          </Section>
        ))}
    </>
  );
}

function PlaceLink({ place }: { place: Place }): ReactElement {
  return (
    <Link href={`/dispensaries/${place.path}`}>
      {place.name}{" "}
      <span className="muted">
        {t("{count, plural, one {# store} other {# stores}}", { count: place.store_count })}
      </span>
    </Link>
  );
}
