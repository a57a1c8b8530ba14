import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { StoreCard } from "../../../core/contract/partners.ts";
import { t } from "../../../core/words/t.ts";
import { addressLine, modeLabel } from "../../copy/labels.ts";
import { $keptCart } from "../../state/bag.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState } from "../../ui/states.tsx";

export interface StoreChoice {
  store: StoreCard;
  href: string;
  /** What sets this store apart here, such as its price. */
  note?: ReactNode;
}

/** A shorter list is quicker to read than to search. */
const SEARCHABLE_FROM = 7;

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function matches({ store }: StoreChoice, query: string): boolean {
  const text = plain(`${store.name} ${addressLine(store)}`);
  return plain(query)
    .split(/[\s,]+/)
    .every((word) => text.includes(word));
}

export function StoreList({ choices }: { choices: StoreChoice[] }): ReactElement {
  const [query, setQuery] = useState("");
  const bagStoreId = useStore($keptCart).cart?.store.id;
  if (choices.length === 0)
    return <EmptyState icon="pin" text={t("No stores to show yet. Please check back soon.")} />;

  const shown = choices.filter((choice) => matches(choice, query));
  return (
    <>
      {choices.length >= SEARCHABLE_FROM && (
        <div className="store-search">
          <search className="search">
            <Icon name="search" />
            <input
              type="search"
              aria-label={t("Find a store")}
              placeholder={t("Name, city or postal code")}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
          </search>
          <p className="muted" role="status">
            {t("{count, plural, one {# store} other {# stores}}", { count: shown.length })}
          </p>
        </div>
      )}
      <ul className="stores">
        {shown.map(({ store, href, note }) => (
          <li key={href}>
            <Link className="store-card" href={href}>
              <span className="store-facts">
                <strong>{store.name}</strong>
                <span className="muted">{store.address}</span>
                <span className="muted">{addressLine({ ...store, address: null })}</span>
                <span className="store-tags">
                  {store.id === bagStoreId && <span className="has-bag">{t("Your bag is here")}</span>}
                  {store.reservation_modes.map((mode) => (
                    <span key={mode}>{modeLabel(mode, store)}</span>
                  ))}
                  {store.medical && <span>{store.recreational ? t("Medical") : t("Medical only")}</span>}
                  {store.license_number && (
                    <span>{t("License {number}", { number: store.license_number })}</span>
                  )}
                </span>
              </span>
              {note && <span className="store-note">{note}</span>}
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
