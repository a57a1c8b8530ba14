import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel, isCategory, saleLabel, todaysSpecials } from "../../copy/labels.ts";
import { openBag } from "../../state/dialogs.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath, inStore, menuPath, PATHS } from "../../state/paths.ts";
import { $route } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { useItemCount } from "../bag/bag-buttons.tsx";
import { Carousel } from "../common/carousel.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { productsQuery, readListing, specialScope } from "../menu/listing-query.ts";
import { RowSkeleton } from "../menu/row.tsx";
import { SpecialTile } from "../menu/special-tile.tsx";
import { Card } from "../product/card.tsx";
import { OnlyFor } from "../product/facts.tsx";
import { ProductScreen } from "../product/product-screen.tsx";

const MOST_CARDS = 12;
const PICTURES_A_SPECIAL = 3;

/** A piece of the menu for any page of the host's. It shares the menu's bag. */
export function Block({ kind }: { kind: string | undefined }): ReactElement {
  const given = new URLSearchParams(useStore($route).search);
  const count = useItemCount();
  const heading = given.get("heading");
  given.delete("heading");
  return (
    <>
      {kind === "products" ? (
        <Products heading={heading} filter={given} />
      ) : kind === "specials" ? (
        <Specials heading={heading} />
      ) : (
        <ProductScreen id={given.get("product") ?? "0"} isBlock />
      )}
      <div className="block-foot">
        <Link className="text-link" href={menuPath()}>
          {t("Shop the whole menu")}
        </Link>
        {count > 0 && (
          <button type="button" className="button primary" onClick={openBag}>
            <Icon name="bag" />
            {t("View bag ({count})", { count })}
          </button>
        )}
      </div>
    </>
  );
}

function Products({ heading, filter }: { heading: string | null; filter: URLSearchParams }): ReactElement {
  const store = useShop();
  const params = { id: store.id };
  const collection = filter.get("collection") ?? undefined;
  const scope = { ...specialScope(`${filter}`), collection };
  const query = { ...productsQuery(readListing(`${filter}`, scope), scope, 1), per_page: MOST_CARDS };
  const { data, error } = useQuery("GET /stores/:id/menu_products", { params, query });
  const named = useQuery(
    "GET /stores/:id/collections",
    { params },
    { skip: !collection || heading !== null },
  );
  const category = filter.get("kind") ?? filter.get("category") ?? "";
  const label =
    heading ??
    named.data?.collections.find((it) => it.category === collection)?.title ??
    (collection === "sale" ? saleLabel(store) : filter.get("brand")) ??
    (isCategory(category) ? categoryLabel(store, category) : t("From our menu"));
  const href = inStore(
    collection ? `/menu/featured/${encodeURIComponent(collection)}` : `${PATHS.allProducts}?${filter}`,
  );
  return (
    <Titled label={label} isLoaded={Boolean(data ?? error)} all={{ href, total: data?.total }}>
      {data?.products.map((product, index) => (
        <Card
          key={product.id}
          product={product}
          place={{ list: label, index }}
          filters={{
            weights: data.asked_weights,
            maxPrice: data.max_price ?? Infinity,
            wantsSale: collection === "sale",
          }}
        />
      ))}
    </Titled>
  );
}

function Specials({ heading }: { heading: string | null }): ReactElement {
  const store = useShop();
  const { data, error } = useQuery("GET /stores/:id/specials", {
    params: { id: store.id },
    query: { first: MOST_CARDS },
  });
  const label = heading ?? todaysSpecials(store);
  return (
    <Titled label={label} isLoaded={Boolean(data ?? error)} all={{ href: categoryPath("sale") }}>
      {data?.specials.map((special) => (
        <SpecialTile key={special.id} special={special}>
          <OnlyFor modes={special.reservation_modes} />
          <Pictures specialId={special.id} />
        </SpecialTile>
      ))}
    </Titled>
  );
}

function Pictures({ specialId: special_id }: { specialId: number }): ReactElement {
  const { data } = useQuery("GET /stores/:id/menu_products", {
    params: { id: useShop().id },
    query: { special_id, per_page: PICTURES_A_SPECIAL },
  });
  return (
    <div className="special-pictures">
      {data?.products.map((product) => (
        <ProductPicture key={product.id} product={product} size="medium" />
      ))}
    </div>
  );
}

interface TitledProps {
  label: string;
  isLoaded: boolean;
  all: { href: string; total?: number | undefined };
  children: ReactElement[] | undefined;
}

function Titled({ label, isLoaded, all, children }: TitledProps): ReactElement {
  const { name } = useShop();
  useScreen(isLoaded ? { title: `${label} | ${name}` } : null);
  if (!isLoaded) return <RowSkeleton />;
  return (
    <>
      <h1 className="unseen">{name}</h1>
      {children?.length ? (
        <Carousel id={`block ${label}`} label={label} all={all}>
          {children}
        </Carousel>
      ) : (
        <p className="muted">{t("There is nothing under “{label}” right now.", { label })}</p>
      )}
    </>
  );
}
