import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { SORT_LABELS } from "../../copy/labels.ts";
import { useScreen } from "../../state/use-screen.ts";
import { $shopping, useArea } from "../location/shopping.ts";
import { PAGE_SIZE } from "../menu/search-state.ts";
import { aroundPath } from "./dispensary-screens.tsx";
import {
  Heading,
  NothingHere,
  Pager,
  SearchField,
  SortSelect,
  statusOf,
  titled,
  useListState,
  Waiting,
} from "./listing-parts.tsx";
import { StoreTiles } from "./store-tiles.tsx";

const TOWN_ZOOM = 10;

export function StoresScreen(): ReactElement {
  const shopping = useStore($shopping);
  const state = useListState(["proximity", "popularity", "price", "productCount"]);
  const query = useQuery("GET /stores", { query: { ...useArea(), ...state, per_page: PAGE_SIZE } });
  const { data } = query;
  const description = t("Dispensaries that take orders online, with their hours and menus.");
  useScreen(
    data ? { title: titled(t("Stores")), description, status: statusOf(data.stores, state.page) } : null,
  );

  const point = shopping?.location.coordinates;
  const centre = shopping?.location.lent_until ? null : point;
  const labels = {
    proximity: point ? t("Nearest") : SORT_LABELS.name,
    popularity: t("Most popular"),
    price: t("Lowest prices"),
    productCount: t("Most products"),
  };
  return (
    <>
      <Heading
        title={shopping ? t("Stores near you") : t("Stores")}
        note={data && t("{count, plural, one {# store} other {# stores}}", { count: data.total })}
      />
      <div className="market-tools">
        <SearchField label={t("Search stores")} />
        <SortSelect labels={labels} value={state.sort ?? "proximity"} />
      </div>
      {!data ? (
        <Waiting query={query} />
      ) : data.stores.length === 0 ? (
        <NothingHere things="stores" />
      ) : (
        <StoreTiles stores={data.stores} />
      )}
      {data && <Pager total={data.total} />}
      <div className="pager">
        <Link
          className="text-link"
          href={centre ? aroundPath({ ...centre, zoom: TOWN_ZOOM }) : "/dispensaries"}
        >
          {centre ? t("See every dispensary around here") : t("Browse dispensaries by place")}
        </Link>
      </div>
    </>
  );
}
