import type { ReactElement } from "react";
import { Link } from "wouter";
import type { RequestOf } from "../../../client/calls.ts";
import type { Place } from "../../../core/contract/marketplace.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { t, translated } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { navigate } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Redirect } from "../common/redirect.tsx";
import { coordinatesText } from "../location/shopping.ts";
import { NoSuchPage } from "../menu/no-such-page.tsx";
import { PAGE_SIZE } from "../menu/search-state.ts";
import { Heading, Pager, statusOf, titled, useListState, Waiting } from "./listing-parts.tsx";
import { MAX_ZOOM, type MapView, StoreMap } from "./store-map.tsx";
import { StoreTiles } from "./store-tiles.tsx";

/** About how far a map of ours reaches from its centre at zoom 0, in miles. Each step halves it. */
const MILES_AT_ZOOM_0 = 32_000;
const WHOLE_EARTH_MILES = 12_500;

export function aroundPath({ lat, long, zoom }: MapView): string {
  return `/dispensaries/coordinates/${lat.toFixed(3)}/${long.toFixed(3)}/${zoom}`;
}

export function placesIn(places: Place[], parent: string): Place[] {
  return places.filter(({ path }) => path.split("/").slice(0, -1).join("/") === parent);
}

export function PlaceScreen({ parts }: { parts: string[] }): ReactElement {
  const query = useQuery("GET /places", {});
  if (!query.data) return <Waiting query={query} />;
  const { places } = query.data;

  // A place may be written by its name too: /united-states/Nevada.
  let place: Place | undefined;
  const trail: Place[] = [];
  for (const part of parts.map(slugify)) {
    place = placesIn(places, place?.path ?? "").find(
      ({ path, name }) => path.split("/").at(-1) === part || slugify(name) === part,
    );
    if (!place) return <NotFound thing="place" />;
    trail.push(place);
  }
  if (place && place.path !== parts.join("/")) return <Redirect to={`/dispensaries/${place.path}`} />;

  const parent = trail.at(-2);
  const name = trail.length === 3 ? `${place?.name}, ${parent?.name}` : place?.name;
  const inside = placesIn(places, place?.path ?? "");
  return (
    <>
      {place && (
        <Link
          className="back-link place-back"
          href={parent ? `/dispensaries/${parent.path}` : "/dispensaries"}
        >
          <Icon name="back" />
          {translated(parent?.name) ?? t("All dispensaries")}
        </Link>
      )}
      <Dispensaries
        title={
          place?.path === "us"
            ? t("Dispensaries in the United States")
            : name
              ? t("Dispensaries in {place}", { place: translated(name) })
              : t("Dispensaries")
        }
        where={{ place: place?.path }}
      >
        {inside.length > 0 && (
          <nav className="chips kinds" aria-label={t("Places")}>
            {inside.map(({ path, name }) => (
              <Link key={path} className="chip" href={`/dispensaries/${path}`}>
                {translated(name)}
              </Link>
            ))}
          </nav>
        )}
      </Dispensaries>
    </>
  );
}

export function AroundScreen({ view }: { view: MapView }): ReactElement {
  const { lat, long, zoom } = view;
  const isOnEarth = Math.abs(lat) <= 90 && Math.abs(long) <= 180 && zoom >= 0 && zoom <= MAX_ZOOM;
  if (!isOnEarth) return <NotFound thing="place" />;
  const distance = Math.min(WHOLE_EARTH_MILES, Math.ceil(MILES_AT_ZOOM_0 / 2 ** zoom));
  const where = { coordinates: coordinatesText(lat, long), distance };
  return <Dispensaries title={t("Dispensaries in this area")} where={where} view={view} />;
}

interface DispensariesProps {
  title: string;
  where: RequestOf<"GET /stores">["query"];
  view?: MapView;
  children?: ReactElement | false;
}

function Dispensaries({ title, where, view, children }: DispensariesProps): ReactElement {
  const { page: pageNumber } = useListState([]);
  const query = useQuery("GET /stores", { query: { ...where, page: pageNumber, per_page: PAGE_SIZE } });
  const { data } = query;
  const description = t("{title}: addresses, hours and menus.", { title });
  useScreen(data ? { title: titled(title), description, status: statusOf(data.stores, pageNumber) } : null);
  const { map_tiles_url } = page().operator;
  return (
    <>
      <Heading
        title={title}
        note={data && t("{count, plural, one {# store} other {# stores}}", { count: data.total })}
      />
      {children}
      <div className={map_tiles_url ? "with-map" : undefined}>
        {map_tiles_url && (
          <StoreMap
            tiles={map_tiles_url}
            stores={data?.stores}
            view={view}
            onSearch={(next) => navigate(aroundPath(next), { stay: true })}
          />
        )}
        {!data ? (
          <Waiting query={query} />
        ) : statusOf(data.stores, pageNumber) === 404 ? (
          <NoSuchPage number={pageNumber} />
        ) : data.stores.length === 0 ? (
          <EmptyState icon="pin" text={t("There are no dispensaries here yet.")}>
            <Link className="button" href="/directory">
              {t("See the directory")}
            </Link>
          </EmptyState>
        ) : (
          <StoreTiles stores={data.stores} />
        )}
      </div>
      {data && <Pager total={data.total} />}
    </>
  );
}
