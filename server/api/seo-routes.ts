import * as calls from "../../core/contract/seo.ts";
import type { PageSubject } from "../../widget/app/server-entry.tsx";
import { ApiError } from "../api-error.ts";
import { groupSubject, storeSubject } from "../features/partners/subjects.ts";
import type { HostedMenu } from "../features/seo/host-page.ts";
import { hostedMenu, hostPage } from "../features/seo/host-page.ts";
import { sitemapOf } from "../features/seo/sitemaps.ts";
import { pageCatalogue } from "../features/stores/catalogues.ts";
import { requireStore } from "../features/stores/queries.ts";
import { inLanguage } from "../language.ts";
import type { Services } from "../services.ts";
import type { Route } from "./route.ts";
import { route } from "./route.ts";

type FindSubject = (services: Services, id: number) => Promise<PageSubject | undefined>;

const store: FindSubject = async (services, id) =>
  storeSubject(services, "embedded", (await requireStore(services.db, id)).id);
const operator: FindSubject = (services, id) => groupSubject(services, "operatorEmbed", id);
const brand: FindSubject = (services, id) => groupSubject(services, "brandEmbed", id);

async function menuOf(
  services: Services,
  find: FindSubject,
  id: number,
  pageUrl: string | undefined,
): Promise<HostedMenu> {
  const subject = await find(services, id);
  if (!subject) throw new ApiError("partner_not_found", "Partner not found");
  return hostedMenu(services, subject, pageUrl);
}

export const seoRoutes: Route[] = (
  [
    [calls.getStoreSeo, calls.getStoreSitemap, store],
    [calls.getOperatorSeo, calls.getOperatorSitemap, operator],
    [calls.getBrandSeo, calls.getBrandSitemap, brand],
  ] as const
).flatMap(([page, sitemap, find]) => [
  route(page, async ({ params, query, read }, services) => {
    const menu = await menuOf(services, find, params.id, query.page_url);
    const wish = { language: query.language, hostLanguage: query.host_language };
    const words = await pageCatalogue(services.db, menu.subject.languages, wish);
    return { seo: await inLanguage(words, () => hostPage(services, menu, query.route, read)) };
  }),
  route(sitemap, async ({ params, query }, services) => {
    const { subject, canonical } = await menuOf(services, find, params.id, query.page_url);
    return { urls: canonical ? await sitemapOf(services, subject, canonical) : [] };
  }),
]);
