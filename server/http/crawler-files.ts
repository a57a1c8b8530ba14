import { type Context, Hono } from "hono";
import type { OperatorSettings } from "../../core/model/operator-settings.ts";
import { addressAt, ownHome } from "../../core/rules/menu-home.ts";
import { listedStores } from "../features/marketplace/listed-stores.ts";
import { assortmentsAt } from "../features/marketplace/market.ts";
import { hasMarket, isOwnHost } from "../features/marketplace/subject.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import { findConfigAt, listPartners } from "../features/partners/queries.ts";
import { whiteLabelSubject } from "../features/partners/subjects.ts";
import { marketHome } from "../features/seo/addresses.ts";
import {
  listedStorePaths,
  MAX_ADDRESSES,
  marketPaths,
  robots,
  sitemap,
  sitemapOf,
} from "../features/seo/sitemaps.ts";
import { hasOwnAddress, loadHomes, originOf } from "../features/stores/site-address.ts";
import type { Services } from "../services.ts";

const CACHED = { "Cache-Control": "public, max-age=3600" };
/** Of a store, beside its products. */
const MOST_OTHER_PAGES = 20;

async function xml(c: Context, root: "urlset" | "sitemapindex", urls: string[]): Promise<Response> {
  return c.body(await sitemap(root, urls), 200, {
    ...CACHED,
    "Content-Type": "application/xml; charset=utf-8",
  });
}

/** The addresses of a sitemap's files, where one cannot hold them all. */
function partsOf(url: string, count: number): string[] {
  return Array.from({ length: Math.ceil(count / MAX_ADDRESSES) }, (_, at) => `${url}?part=${at + 1}`);
}

/** Where the addresses of the file that was asked for start and end. */
function askedPart(c: Context): [start: number, end: number] {
  const part = Math.max(1, Math.floor(Number(c.req.query("part"))) || 1);
  return [(part - 1) * MAX_ADDRESSES, part * MAX_ADDRESSES];
}

function filesOf(url: string, count: number): string[] {
  return count > MAX_ADDRESSES ? partsOf(url, count) : [url];
}

/** robots.txt and the sitemaps, of the marketplace and of each white-label site. */
export function crawlerFiles(services: Services): Hono {
  const { db, settings } = services;
  const hostOf = (c: Context): string => new URL(c.req.url).hostname;
  const marketAt = async (c: Context): Promise<OperatorSettings | undefined> => {
    const operator = await loadOperatorSettings(db);
    return (await hasMarket(services, operator, hostOf(c))) ? operator : undefined;
  };
  const own = (paths: string[]): string[] => paths.map((path) => settings.publicUrl + path);
  const files = new Hono();

  files.get("/robots.txt", async (c) => {
    const host = hostOf(c);
    const sites = (await listPartners(db, "partner_configs"))
      .filter((config) => (config.domain ? config.domain === host : isOwnHost(host, settings.publicUrl)))
      .filter(hasOwnAddress)
      .map((config) => originOf(config, settings.publicUrl) + config.path);
    if (await marketAt(c)) sites.unshift(settings.publicUrl);
    return c.text(robots(sites.map((site) => `${site}/sitemap.xml`)), 200, CACHED);
  });

  files.get("*", async (c, next) => {
    if (!c.req.path.endsWith("/sitemap.xml")) return next();
    const config = await findConfigAt(db, hostOf(c), c.req.path);
    if (config && hasOwnAddress(config) && c.req.path === `${config.path}/sitemap.xml`) {
      const subject = await whiteLabelSubject(services, config);
      const site = ownHome(originOf(config, settings.publicUrl) + config.path);
      const urls = subject && (await sitemapOf(services, subject, subject.home ?? site));
      if (urls && urls.length > MAX_ADDRESSES && !c.req.query("part"))
        return xml(c, "sitemapindex", partsOf(`${site.url}/sitemap.xml`, urls.length));
      if (urls) return xml(c, "urlset", urls.slice(...askedPart(c)));
    }
    const operator = c.req.path === "/sitemap.xml" && (await marketAt(c));
    if (!operator) return next();
    const market = filesOf("/sitemap-market.xml", (await marketPaths(services, operator)).count);
    const stores = (await assortmentsAt(services)).flatMap(({ store, inStock }) =>
      filesOf(`/sitemap-store-${store.id}.xml`, inStock.rows.length + MOST_OTHER_PAGES),
    );
    return xml(c, "sitemapindex", own([...market, ...stores]));
  });

  files.get("/sitemap-market.xml", async (c, next) => {
    const operator = await marketAt(c);
    if (!operator) return next();
    return xml(c, "urlset", own(await (await marketPaths(services, operator)).slice(...askedPart(c))));
  });

  files.get("/:file{sitemap-store-\\d+\\.xml}", async (c, next) => {
    const store = (await listedStores(db)).find(
      ({ id }) => c.req.param("file") === `sitemap-store-${id}.xml`,
    );
    if (!store || !(await marketAt(c))) return next();
    const home =
      (await loadHomes(db, settings.publicUrl)).ofStore(store) ?? marketHome(store, settings.publicUrl);
    return xml(
      c,
      "urlset",
      (await listedStorePaths(services, store)).slice(...askedPart(c)).map((path) => addressAt(home, path)),
    );
  });
  return files;
}
