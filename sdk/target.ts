import { toJson } from "./json.ts";
import { pageOrigin } from "./page/window.ts";
import { THEME_PARAMETER } from "./protocol/handshake.ts";
import { HOME_ROUTE } from "./protocol/route.ts";
import type { EmbedMode, Id, Options } from "./types.ts";

/** Which menu an embed shows. */
export interface Target {
  appMode: EmbedMode;
  origin: string;
  /** The path on the server that the menu's routes sit under. */
  prefix: string;
  /** Tells menus apart, on a page and in its storage. A block has its menu's. */
  key: string;
  /** The first screen, unless the options or the page's address name one. */
  home: string;
  /** What a headless frame's address carries in place of an id. */
  query: Record<string, Id | undefined>;
}

interface Address {
  id: "storeId" | "operatorId" | "brandId";
  prefix: string;
}

const STORE: Address = { id: "storeId", prefix: "/embed/stores/:id" };

const ADDRESSES: Record<EmbedMode, Address> = {
  embedded: STORE,
  framelessEmbed: STORE,
  bloom: { id: "storeId", prefix: "/bloom/stores/:id" },
  operatorEmbed: { id: "operatorId", prefix: "/operator_embed/operators/:id" },
  brandEmbed: { id: "brandId", prefix: "/brand_embed/brand_partners/:id" },
  headless: { id: "storeId", prefix: "/headless" },
};

function appModeOf({ mode, operatorId, brandId }: Options): EmbedMode {
  return mode ?? (operatorId ? "operatorEmbed" : brandId ? "brandEmbed" : "embedded");
}

function menuKeyOf(options: Options): string {
  const appMode = appModeOf(options);
  return `${appMode}-${options[ADDRESSES[appMode]?.id] ?? ""}`;
}

function blockRoute({ block, filter, productId, heading }: Options): string {
  const query = new URLSearchParams(filter);
  if (productId) query.set("product", `${productId}`);
  if (heading) query.set("heading", heading);
  return block ? `/blocks/${block}?${query}`.replace(/\?$/, "") : "";
}

/** Tells what a page shows apart: a menu, and each of its blocks. */
export function keyOf(options: Options): string {
  return menuKeyOf(options) + blockRoute(options);
}

/** Throws when the options do not name a menu, since nothing can be shown without one. */
export function targetOf(options: Options): Target {
  const appMode = appModeOf(options);
  const { id, prefix } = ADDRESSES[appMode];
  if (!options[id] && prefix.includes(":id")) {
    throw new Error(
      `Coldframe: say which menu to show, with the option ${id} or with data-${id.slice(0, -2)}="1".`,
    );
  }
  if (!options.origin) {
    throw new Error(
      'Coldframe: name your server, with an option such as origin: "https://menu.example.com".',
    );
  }
  const { origin } = new URL(options.origin);
  const { storeId } = options;
  return {
    appMode,
    origin,
    prefix: prefix.replace(":id", `${options[id]}`),
    key: menuKeyOf(options),
    home: (id !== "storeId" && storeId ? `/stores/${storeId}` : "") + (blockRoute(options) || HOME_ROUTE),
    query: {
      forHost: appMode === "headless" ? pageOrigin() : undefined,
      forStore: appMode === "headless" ? storeId : undefined,
    },
  };
}

/** The menu's own address. It carries the options that the first paint depends on. */
export function addressOf(target: Target, route: string, options: Options, hostLanguage?: string): string {
  const url = new URL(target.prefix + route, target.origin);
  const parameters = {
    ...target.query,
    [THEME_PARAMETER]: options.theme && toJson(options.theme),
    language: options.language,
    hostLanguage,
    skipgate: options.ageGate === false && "1",
    disableShopping: options.disableShopping && "1",
  };
  for (const [name, value] of Object.entries(parameters)) {
    // A route may come from a link that anyone wrote, so it has no say in these.
    url.searchParams.delete(name);
    if (value) url.searchParams.set(name, `${value}`);
  }
  return url.href;
}
