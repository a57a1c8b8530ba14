import { APP_MODE_PROFILES } from "../../../core/app-modes.ts";
import type { ClientResponse, Endpoint } from "../../../core/contract/endpoint.ts";
import {
  getBrand,
  listProductOffers,
  searchProducts,
  searchStores,
} from "../../../core/contract/marketplace.ts";
import { getBrandProduct, listBrandProducts } from "../../../core/contract/partners.ts";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { getProduct, listMenuProducts } from "../../../core/contract/products.ts";
import { listSpecials } from "../../../core/contract/specials.ts";
import { getStore, type PublicStore } from "../../../core/contract/stores.ts";
import { LEGAL_PAGES } from "../../../core/model/legal.ts";
import type { MenuHome } from "../../../core/rules/menu-home.ts";
import { addressAt, ownHome } from "../../../core/rules/menu-home.ts";
import { reviewsAreOn } from "../../../core/rules/review-switch.ts";
import { specialSlug } from "../../../core/rules/slug.ts";
import { catalogue, withQuery } from "../../../core/words/catalogue.ts";
import { t, translated } from "../../../core/words/t.ts";
import type { ApiAnswer, PageSubject, SearchTags } from "../../../widget/app/server-entry.tsx";
import type { StoreHomes } from "./addresses.ts";
import { productPath } from "./addresses.ts";
import {
  absolute,
  type Crumb,
  listThing,
  offerThings,
  productThing,
  SCHEMA_ORG,
  storeThing,
  type Thing,
} from "./structured-data.ts";

/** First segments of the pages that are the same for everyone. The bag, a receipt or a profile is not one. */
const PUBLIC_SCREENS = [
  ...["", "menu", "products", "categories", "specials", "collections", "about", "reviews"],
  ...["stores", "dispensaries", "directory", "brands", ...LEGAL_PAGES],
];

const PRODUCT_SCREEN = /^(\/menu|\/brands\/[^/]+\/[^/]+)?\/products\/[^/]+(\/[^/]+)?$/;
const SPECIAL_SCREEN = /^(?:\/menu)?\/specials\/(\d+)/;

interface Described {
  path: string;
  /** Where it is not the path at its home. */
  address?: string;
  things: Thing[];
  image?: string | undefined;
}

interface Shown {
  subject: PageSubject;
  /** Of the page itself. */
  origin: string;
  url: URL;
  /** For a page of several stores, whose screens of one store are copies of that store's own. */
  homeOfStore?: StoreHomes | undefined;
}

/** What a page tells search engines, worked out from the answers that it was drawn from. Null for a private page. */
export function describePage(
  { subject, origin, url, homeOfStore }: Shown,
  answers: Record<string, ApiAnswer>,
): (SearchTags & { route: string; jsonLd: { "@graph": Thing[] } }) | null {
  const answerTo = <E extends Endpoint>({ path }: E): ClientResponse<E> | undefined => {
    const pattern = new RegExp(`^${path.replace(/:\w+/g, "[^/?]+")}(\\?|$)`);
    const found = Object.entries(answers).find(
      ([asked, { status }]) => status === 200 && pattern.test(asked),
    );
    return found?.[1].body as ClientResponse<E> | undefined;
  };
  const route = url.pathname.slice(subject.prefix.length).replace(/\/+$/, "");
  const storePart = subject.store ? "" : (/^\/stores\/\d+/.exec(route)?.[0] ?? "");
  const slug = subject.slugs?.[storePart.slice("/stores/".length)];
  const storePath = slug ? `${storePart}/${slug}` : storePart;
  const screen = route.slice(storePath.length);
  if (!PUBLIC_SCREENS.includes(screen.split("/")[1] ?? "") || screen.endsWith("/reviews/new")) return null;

  const store = subject.store ?? answerTo(getStore)?.store;
  const here = subject.home ?? ownHome(origin + subject.prefix);
  const { isMarketplace, screens } = APP_MODE_PROFILES[subject.mode];
  const homeOf = (it: { id: number }): MenuHome =>
    (!subject.home && screens !== "brand" && homeOfStore?.(it.id)) || {
      ...here,
      under: isMarketplace ? `/stores/${it.id}/${subject.slugs?.[it.id]}` : `/stores/${it.id}`,
    };
  const home = storePart && store ? homeOf(store) : here;
  const at = (path: string): string => addressAt(home, path);
  const brand = answerTo(getBrand)?.brand;

  const productPage = (): Described | undefined => {
    const offered = answerTo(listProductOffers) ?? answerTo(getBrandProduct);
    const product = offered?.product ?? answerTo(getProduct)?.product;
    if (!product || !PRODUCT_SCREEN.test(screen)) return undefined;
    const key = answerTo(listProductOffers)?.key ?? (offered ? (screen.split("/")[2] ?? "") : product.id);
    const path = productPath(key, product);
    const addressOf = (offer: { store: { id: number }; product: ProductSummary }): string =>
      addressAt(homeOf(offer.store), productPath(offer.product.id, offer.product));
    const [only, ...others] = offered?.offers ?? [];
    const isCopy = isMarketplace && only && others.length === 0 && homeOfStore?.(only.store.id);
    const address = isCopy ? addressOf(only) : at(path);
    const offers = store
      ? offerThings(product, store, address)
      : (offered?.offers ?? []).flatMap((offer) => offerThings(offer.product, offer.store, addressOf(offer)));
    const parent = store
      ? { name: store.name, url: at("/menu") }
      : { name: t("Products"), url: at("/products") };
    const trail = listThing("BreadcrumbList", [parent, { name: product.name, url: address }]);
    const isRated = Boolean(store && reviewsAreOn(store, APP_MODE_PROFILES[subject.mode]));
    return {
      path,
      address,
      things: [productThing(product, address, offers, isRated), trail],
      image: product.image_urls[0],
    };
  };

  const listed = (): Crumb[] | undefined =>
    answerTo(listMenuProducts)?.products.map((it) => ({
      name: it.name,
      url: at(productPath(it.id, it)),
    })) ??
    (answerTo(searchProducts) ?? answerTo(listBrandProducts))?.products.map(({ key, product }) => ({
      name: product.name,
      url: store ? at(productPath(product.id, product)) : at(productPath(key, product)),
    })) ??
    answerTo(searchStores)?.stores.map((it) => ({
      name: it.name,
      url: addressAt(homeOf(it), "/menu"),
    }));

  const otherPage = (): Described => {
    const entries = screen ? listed() : undefined;
    const site = {
      "@type": "WebSite",
      name: subject.branding.name,
      url: addressAt(here, isMarketplace ? "/" : "/menu"),
    };
    const specialId = SPECIAL_SCREEN.exec(screen)?.[1];
    const special = answerTo(listSpecials)?.specials.find(({ id }) => `${id}` === specialId);
    const laterPage = pageQuery(url);
    const path =
      (brand && `/brands/${brand.id}/${brand.slug}`) ??
      (special && `/menu/specials/${special.id}/${specialSlug(special.title)}`) ??
      usualPath(screen, Boolean(store), laterPage !== "");
    return {
      path: path + laterPage,
      things: [
        store ? storeThing(store, at("/menu"), origin) : site,
        ...(entries?.length ? [listThing("ItemList", entries)] : []),
      ],
      image: brand?.logo_url ?? undefined,
    };
  };

  const product = productPage();
  const { path, address = at(path), things, image } = product ?? otherPage();
  const jsonLd = { "@context": SCHEMA_ORG, "@graph": things };
  return {
    route: storePath + path,
    ...inEachLanguage(address, home.isHost ? [] : subject.languages.offered),
    siteName: subject.branding.name,
    type: product ? "product" : "website",
    description: store && storeDescription(store),
    image: absolute(image ?? store?.photo ?? subject.branding.logo_url, origin),
    jsonLd,
  };
}

/** A host's page has the addresses that the host gives it. Ours have one for each language but the default. */
function inEachLanguage(address: string, offered: string[]): Pick<SearchTags, "canonical" | "alternates"> {
  if (offered.length < 2) return { canonical: address, alternates: {} };
  const alternates = Object.fromEntries(
    offered.map((language, place) => [language, withQuery(address, place > 0 ? `language=${language}` : "")]),
  );
  return {
    canonical: alternates[catalogue().language] ?? address,
    alternates: { ...alternates, "x-default": address },
  };
}

/** One address for a screen that has several. */
function usualPath(screen: string, isInStore: boolean, isLaterPage: boolean): string {
  // Any point on the map has an address, and each only reorders the same stores.
  if (!isInStore) return screen.replace(/^(\/dispensaries)\/coordinates\/.*/, "$1") || "/";
  const path = screen.replace(/^\/categories\//, "/menu/") || "/menu";
  if (path === "/menu" && isLaterPage) return "/products";
  return path === "/menu/sale" ? "/menu/specials" : path;
}

/** A later page of a whole list is a page of its own. A search or a filter is only a view of the list. */
function pageQuery({ searchParams }: URL): string {
  const page = Number(searchParams.get("page"));
  const isWhole = [...searchParams.keys()].every((key) =>
    /^(page|skipgate|language|hostLanguage|utm_\w+)$/.test(key),
  );
  return isWhole && Number.isSafeInteger(page) && page > 1 ? `?page=${page}` : "";
}

function storeDescription({ description, name, city, state }: PublicStore): string {
  const place = [city, state].filter(Boolean).join(", ");
  if (description) return translated(description);
  return place
    ? t("See the menu of {name} in {place}, and order online.", { name, place })
    : t("See the menu of {name}, and order online.", { name });
}
