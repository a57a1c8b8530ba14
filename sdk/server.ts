import type { Id } from "./types.ts";

/** For a site that renders on a server. It prints what these give, so that crawlers find the menu on its domain. */

const TIMEOUT_MS = 3000;

export interface MenuRequest {
  /** The Coldframe server. */
  origin: string;
  storeId?: Id;
  operatorId?: Id;
  brandId?: Id;
  /** The page that shows the menu, such as "https://shop.example/menu". By default the menu's `menu_url`. */
  pageUrl?: string;
  /** Such as "fr". By default the store's own. */
  language?: string;
  /** Passed to `fetch`, for a framework's caching. */
  init?: RequestInit;
}

export interface MenuPage {
  /** 200, 404, or 503 when the server gave no answer. Mount the menu in any case. */
  status: number;
  /** For where the menu mounts. It is escaped, and has no script or style. */
  html: string;
  /** For a script of the type application/ld+json. No text in it can end that element. */
  jsonLd: string | null;
  /** In the shape that Next.js takes from `generateMetadata`. */
  metadata: {
    title?: string;
    description?: string;
    alternates?: { canonical: string };
    openGraph?: { title: string; description: string; url: string; images: string[] };
    robots?: { index: false };
  };
}

interface Seo {
  status: number;
  indexable: boolean;
  title: string;
  description: string;
  canonical_url: string | null;
  image_url: string | null;
  json_ld: object | null;
  html: string;
}

/** Null in an outage. Throws for a mistake in the request. */
async function ask<Answer>(
  { origin, storeId, operatorId, brandId, pageUrl, init }: MenuRequest,
  call: string,
  query: Record<string, string>,
): Promise<Answer | null> {
  const owner = operatorId
    ? `operators/${operatorId}`
    : brandId
      ? `brand_partners/${brandId}`
      : `stores/${storeId}`;
  const url = new URL(`/api/v1/${owner}/${call}`, origin);
  url.search = `${new URLSearchParams({ ...query, ...(pageUrl && { page_url: pageUrl }) })}`;
  // A framework marks a page as dynamic by throwing from `fetch`, so only the network's own errors are caught.
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...init }).catch(
    (error: Error) => {
      if (["TypeError", "TimeoutError"].includes(error.name)) return null;
      throw error;
    },
  );
  const body = await response?.json().catch(() => null);
  if (body?.error && response && [400, 404].includes(response.status))
    throw new Error(`Coldframe: ${body.error}`);
  return response?.ok ? body : null;
}

/** The route of a catch-all page, from the segments below it and its query. */
export function routeOf(
  segments: string[] = [],
  query: Record<string, string | string[] | undefined> = {},
): string {
  const page = /^\d{1,6}$/.test(`${query.page}`) ? `?page=${query.page}` : "";
  return `/${segments.filter(Boolean).join("/") || "menu"}${page}`;
}

export async function menuPage(request: MenuRequest & { route?: string }): Promise<MenuPage> {
  const { route = "/menu", language } = request;
  const seo = (
    await ask<{ seo: Seo }>(request, "seo", { route: route.slice(0, 2000), ...(language && { language }) })
  )?.seo;
  if (!seo || seo.status === 503) return { status: 503, html: "", jsonLd: null, metadata: {} };
  const { title, description, canonical_url: url, image_url } = seo;
  return {
    status: seo.status,
    html: seo.html,
    jsonLd: seo.json_ld && JSON.stringify(seo.json_ld).replaceAll("<", "\\u003c"),
    metadata: {
      title,
      ...(seo.indexable ? { description } : { robots: { index: false } }),
      ...(url && {
        alternates: { canonical: url },
        openGraph: { title, description, url, images: image_url ? [image_url] : [] },
      }),
    },
  };
}

/** Every public address. It throws in an outage, since an empty sitemap would say that there are none. */
export async function menuSitemap(request: MenuRequest): Promise<{ url: string }[]> {
  const answer = await ask<{ urls: string[] }>(request, "sitemap", {});
  if (!answer) throw new Error(`Coldframe: ${request.origin} gave no sitemap.`);
  return answer.urls.map((url) => ({ url }));
}
