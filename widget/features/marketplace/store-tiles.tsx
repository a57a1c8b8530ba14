import { useStore } from "@nanostores/react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import type { NearbyStore } from "../../../core/contract/marketplace.ts";
import { formatTenths } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { addressLine, modeLabel } from "../../copy/labels.ts";
import { $keptCart } from "../../state/bag.ts";
import { Picture } from "../../ui/picture.tsx";
import { scaled } from "../common/scaled.ts";
import { $shopping, type Shopping } from "../location/shopping.ts";

const KILOMETRES_IN_A_MILE = 1.609344;

export function storeMenuPath({ id, slug }: NearbyStore): string {
  return `/stores/${id}/${slug}/menu`;
}

function distanceText({ distance, currency }: NearbyStore, shopping: Shopping | null): string | null {
  // A store that is not on the map is listed for its whole state, whatever the radius.
  if (distance === null) return shopping && t("Distance unknown");
  return currency === "CAD"
    ? `${formatTenths(distance * KILOMETRES_IN_A_MILE)} km`
    : `${formatTenths(distance)} mi`;
}

/** A logo, or the name's initials in its place. */
export function Monogram({
  name,
  picture,
  storeId,
}: {
  name: string;
  picture: string | null;
  storeId?: number;
}): ReactElement {
  if (picture)
    return (
      <Picture className="monogram" src={serverUrl(picture)} scaled={scaled(picture, "small", storeId)} />
    );
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  return (
    <span className="monogram" aria-hidden="true">
      {[words[0], words.slice(1).at(-1)].map((word) => word && [...word][0]).join("")}
    </span>
  );
}

interface StoreTileProps {
  store: NearbyStore;
  href?: string;
  /** In place of the ways to order. */
  children?: ReactNode;
}

export function StoreTile({ store, href = storeMenuPath(store), children }: StoreTileProps): ReactElement {
  const shopping = useStore($shopping);
  const hasBag = useStore($keptCart).cart?.store.id === store.id;
  return (
    <li>
      <Link className="store-card" href={href}>
        <Monogram name={store.name} picture={store.photo} storeId={store.id} />
        <span className="store-facts">
          <strong>{store.name}</strong>
          <span className="muted">{addressLine({ ...store, zip: null })}</span>
          <span className={store.is_open ? "opening open" : "opening"}>
            {[store.opening_message, distanceText(store, shopping)].filter(Boolean).join(" · ")}
          </span>
          {children ?? (
            <span className="store-tags">
              {hasBag && <span className="has-bag">{t("Your bag is here")}</span>}
              {store.reservation_modes.map((mode) => (
                <span key={mode}>{modeLabel(mode, store)}</span>
              ))}
              {store.medical && <span>{store.recreational ? t("Medical") : t("Medical only")}</span>}
              {store.license_number && <span>{t("License {number}", { number: store.license_number })}</span>}
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}

export function StoreTiles({ stores }: { stores: NearbyStore[] }): ReactElement {
  return (
    <ul className="stores">
      {stores.map((store) => (
        <StoreTile key={store.id} store={store} />
      ))}
    </ul>
  );
}
