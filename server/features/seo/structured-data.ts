import type { MenuProduct, ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { sizeLabel } from "../../../core/rules/size-label.ts";

/** schema.org descriptions of what a page shows. A field that is undefined is left out of the JSON. */
export type Thing = Record<string, unknown>;

export const SCHEMA_ORG = "https://schema.org";

export interface Crumb {
  name: string;
  url: string;
}

export function absolute(url: string | null | undefined, base: string): string | undefined {
  return url && URL.canParse(url, base) ? new URL(url, base).href : undefined;
}

export function storeThing(store: PublicStore, url: string | undefined, origin: string): Thing {
  const hours = [store.working_hours, store.pickup_hours].find((week) =>
    week.some(({ period }) => period.from),
  );
  const special = store.special_hours.map(({ date, closed, from, to }) => ({
    ...openFromTo(closed ? null : from, to),
    validFrom: date,
    validThrough: date,
  }));
  return {
    "@type": "Store",
    name: store.name,
    url,
    description: store.description ?? undefined,
    image: absolute(store.photo, origin),
    telephone: store.phone ?? undefined,
    currenciesAccepted: store.currency,
    address: {
      "@type": "PostalAddress",
      streetAddress: store.address ?? undefined,
      addressLocality: store.city ?? undefined,
      addressRegion: store.state ?? undefined,
      postalCode: store.zip ?? undefined,
      addressCountry: store.country_code,
    },
    geo:
      store.lat === null || store.long === null
        ? undefined
        : { "@type": "GeoCoordinates", latitude: store.lat, longitude: store.long },
    openingHoursSpecification: hours?.flatMap(({ day, period: { from, to } }) => {
      if (!from || !to) return [];
      const dayOfWeek = `${SCHEMA_ORG}/${day.charAt(0).toUpperCase()}${day.slice(1)}`;
      return { ...openFromTo(from, to), dayOfWeek };
    }),
    specialOpeningHoursSpecification: special.length > 0 ? special : undefined,
  };
}

/** Equal times mean all day to us, and closed to a search engine. */
function openFromTo(from: string | null, to: string | null): Thing {
  const times = !from
    ? { opens: "00:00", closes: "00:00" }
    : from === to
      ? { opens: "00:00", closes: "23:59" }
      : { opens: from, closes: to };
  return { "@type": "OpeningHoursSpecification", ...times };
}

/** One for each weight, at the price on the page. None when prices are hidden. */
export function offerThings(
  product: ProductSummary,
  store: Pick<PublicStore, "name" | "currency">,
  url: string,
): Thing[] {
  return WEIGHTS.flatMap((weight) => {
    const price = product[`discounted_price_${weight}`] ?? product[`price_${weight}`];
    if (price === undefined) return [];
    return {
      "@type": "Offer",
      name: sizeLabel(weight, product.amount) || undefined,
      url,
      price: price.toFixed(2),
      priceCurrency: store.currency,
      availability: `${SCHEMA_ORG}/${product.available_weights.includes(weight) ? "InStock" : "OutOfStock"}`,
      seller: { "@type": "Organization", name: store.name },
    };
  });
}

export function productThing(product: MenuProduct, url: string, offers: Thing[], isRated: boolean): Thing {
  const { aggregate_rating: ratingValue, review_count: reviewCount } = product;
  return {
    "@type": "Product",
    name: product.name,
    url,
    description: product.description ?? undefined,
    image: absolute(product.image_urls[0], url),
    brand: product.brand ? { "@type": "Brand", name: product.brand } : undefined,
    category: product.kind,
    offers: offers.length > 0 ? offers : undefined,
    aggregateRating:
      isRated && ratingValue ? { "@type": "AggregateRating", ratingValue, reviewCount } : undefined,
  };
}

export function listThing(type: "ItemList" | "BreadcrumbList", entries: Crumb[]): Thing {
  return {
    "@type": type,
    itemListElement: entries.map(({ name, url }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name,
      [type === "ItemList" ? "url" : "item"]: url,
    })),
  };
}
