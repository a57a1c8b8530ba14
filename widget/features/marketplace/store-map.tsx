import type * as Leaflet from "leaflet";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { NearbyStore } from "../../../core/contract/marketplace.ts";
import { mapCredit } from "../../../core/rules/map-credit.ts";
import { t } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { navigate } from "../../state/route.ts";
import { storeMenuPath } from "./store-tiles.tsx";

export interface MapView {
  lat: number;
  long: number;
  zoom: number;
}

export const MAX_ZOOM = 19;

const STREET_ZOOM = 14;
const NORTH_AMERICA: MapView = { lat: 45, long: -98, zoom: 3 };

interface StoreMapProps {
  tiles: string;
  stores: NearbyStore[] | undefined;
  /** Without one the map fits the stores. */
  view: MapView | undefined;
  onSearch: (view: MapView) => void;
}

/** Leaflet takes text as HTML. */
function asText(text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { textContent: text });
}

export function StoreMap({ tiles, stores, view, onSearch }: StoreMapProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<{ L: typeof Leaflet; map: Leaflet.Map } | "failed">();
  const ready = typeof drawn === "object" ? drawn : undefined;

  useEffect(() => {
    let map: Leaflet.Map | undefined;
    import("leaflet").then(
      ({ default: L }) => {
        if (!element.current) return;
        map = L.map(element.current, { scrollWheelZoom: false, maxZoom: MAX_ZOOM, zoomAnimation: false });
        map.attributionControl.setPrefix(false);
        const attribution = asText(mapCredit(tiles, page().operator.map_attribution)).innerHTML;
        L.tileLayer(tiles, { attribution, maxZoom: MAX_ZOOM, referrerPolicy: "origin" }).addTo(map);
        setDrawn({ L, map });
      },
      () => setDrawn("failed"),
    );
    return () => void map?.remove();
  }, [tiles]);

  const { lat, long, zoom } = view ?? NORTH_AMERICA;
  const fitsStores = view === undefined;
  useEffect(() => {
    if (!ready || !stores) return;
    const { L, map } = ready;
    const icon = L.divIcon({ className: "map-pin", iconSize: [26, 26] });
    const pins = stores.flatMap((store) => {
      if (store.lat === null || store.long === null) return [];
      const open = (): void => navigate(storeMenuPath(store));
      return L.marker([store.lat, store.long], { icon, title: store.name })
        .bindTooltip(asText(store.name), { direction: "top", offset: [0, -12] })
        .on("click", open)
        .on("keypress", ({ originalEvent }) => originalEvent.key === "Enter" && open());
    });
    const group = L.featureGroup(pins);
    if (fitsStores && pins.length > 0)
      map.fitBounds(group.getBounds(), { maxZoom: STREET_ZOOM, padding: [56, 56], animate: false });
    else map.setView([lat, long], zoom, { animate: false });
    group.addTo(map);
    return () => void group.remove();
  }, [ready, stores, fitsStores, lat, long, zoom]);

  const searchHere = (map: Leaflet.Map): void => {
    const centre = map.getCenter().wrap();
    onSearch({ lat: centre.lat, long: centre.lng, zoom: map.getZoom() });
  };
  return (
    <section className="store-map" aria-label={t("Map")}>
      {drawn === "failed" ? (
        <p className="muted">{t("The map could not be loaded.")}</p>
      ) : (
        <div ref={element} />
      )}
      {ready && stores && (
        <button type="button" className="button primary" onClick={() => searchHere(ready.map)}>
          {t("Search this area")}
        </button>
      )}
    </section>
  );
}
