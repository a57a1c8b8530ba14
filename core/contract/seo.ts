import * as v from "valibot";
import { Label, MenuAddress, PlainText } from "../model/fields.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn } from "./wire.ts";

const forPage = {
  /** The asking page, written like `menu_url`. Links lead there, and so do canonicals while `menu_url` is not set. */
  page_url: v.optional(MenuAddress),
};

const Route = v.pipe(
  PlainText,
  v.maxLength(2000),
  v.regex(/^\/(?![/\\])/, "Must be a path such as /menu/flower"),
);

export const Seo = v.object({
  /** What the host should answer with: 200, 404, or 503 in an outage. */
  status: v.number(),
  /** False for a shopper's own screen, such as the bag, and unless the status is 200. */
  indexable: v.boolean(),
  title: v.string(),
  description: v.string(),
  /** The one route of a screen that has several. */
  canonical_route: v.nullable(v.string()),
  /** Null too when the menu has no page that search engines may list. */
  canonical_url: v.nullable(v.string()),
  image_url: v.nullable(v.string()),
  json_ld: v.nullable(v.record(v.string(), v.unknown())),
  /** The screen's content and links, with no script, style or form. */
  html: v.string(),
});

export type Seo = v.InferOutput<typeof Seo>;

// The return type is inferred.
const seoCalls = <const Owner extends string>(owner: Owner) => {
  const call = { method: "GET", access: "anyone", params: v.object({ id: IdIn }) } as const;
  return {
    page: endpoint({
      ...call,
      path: `/${owner}/:id/seo`,
      query: v.optional(
        v.object({
          route: v.optional(Route, "/menu"),
          ...forPage,
          language: v.optional(Label),
          /** That of the asking page, which holds if the store offers it. */
          host_language: v.optional(Label),
        }),
        {},
      ),
      response: v.object({ seo: Seo }),
    }),
    sitemap: endpoint({
      ...call,
      path: `/${owner}/:id/sitemap`,
      query: v.optional(v.object(forPage), {}),
      response: v.object({ urls: v.array(v.string()) }),
    }),
  };
};

export const { page: getStoreSeo, sitemap: getStoreSitemap } = seoCalls("stores");
export const { page: getOperatorSeo, sitemap: getOperatorSitemap } = seoCalls("operators");
export const { page: getBrandSeo, sitemap: getBrandSitemap } = seoCalls("brand_partners");
