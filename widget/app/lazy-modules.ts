import { serverUrl } from "../api/request.ts";
import { loadAllMessages } from "../api/words.ts";
import { tellHost } from "../host/connection.ts";
import { ORDER_MODULES } from "./order-modules.ts";

const RETRIES = 3;
const RETRY_MS = 1000;

/** What stays out of the first view. A key is its module's file name, which is how the build lists scripts. */
const LOADERS = {
  ...ORDER_MODULES,
  "browse-screens": () => import("./browse-screens.ts"),
  "product-screen": () => import("../features/product/product-screen.tsx"),
  block: () => import("../features/blocks/block.tsx"),

  "site-analytics": () => import("../features/upkeep/site-analytics.tsx"),
  "store-picker": () => import("../features/partners/store-picker.tsx"),
  "brand-screens": () => import("../features/partners/brand-screens.ts"),
  "headless-screen": () => import("../features/partners/headless-screen.tsx"),
  market: () => import("../features/marketplace/market.ts"),
  "legal-screen": () => import("../features/legal/legal-screen.tsx"),
  "site-footer": () => import("../features/partners/site-footer.tsx"),
  "account-dialog": () => import("../features/account/account-dialog.tsx"),
  "account-screen": () => import("../features/account/account-screen.tsx"),
  "session-keeper": () => import("../features/account/session-keeper.ts"),
  "profile-screen": () => import("../features/profile/profile-screen.tsx"),
  "kiosk-frame": () => import("../features/kiosk/kiosk-frame.tsx"),
  upkeep: () => import("../features/upkeep/upkeep.ts"),
  "app-promotion": () => import("../features/upkeep/app-promotion.tsx"),
  "build-cart": () => import("./build-cart.ts"),
  "apply-theme": () => import("../theme/apply-theme.ts"),
  "host-commands": () => import("./host-commands.ts"),
};

export type ModuleName = keyof typeof LOADERS;
export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof LOADERS)[Name]>>;

export const MODULE_NAMES = Object.keys(LOADERS) as ModuleName[];

const loaded = new Map<ModuleName, unknown>();
let scripts: Record<string, string[]> = {};
let haveMessages: ModuleName[] = [];

export function setModuleScripts(byModule: Record<string, string[]>, withMessages: ModuleName[] = []): void {
  scripts = byModule;
  haveMessages = withMessages;
}

export function loadedModule<Name extends ModuleName>(name: Name): Module<Name> | undefined {
  return loaded.get(name) as Module<Name> | undefined;
}

async function download(url: string): Promise<void> {
  const response = await fetch(serverUrl(url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  await response.arrayBuffer();
}

export async function loadModule<Name extends ModuleName>(
  name: Name,
  retries = RETRIES,
): Promise<Module<Name>> {
  try {
    if (!loaded.has(name)) {
      // A browser may remember a failed import for good, so the import waits until its files are cached.
      await Promise.all([
        ...(scripts[name] ?? []).map(download),
        haveMessages.includes(name) || loadAllMessages(),
      ]);
      loaded.set(name, await LOADERS[name]());
    }
    return loaded.get(name) as Module<Name>;
  } catch (error) {
    if (retries > 0) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return loadModule(name, retries - 1);
    }
    // No page is missing when only the reporter is.
    if (name === "upkeep") throw error;
    const message = "Error lazy loading page";
    tellHost("error", { code: "lazy_load_failed", message });
    reportError(`${message}: ${name}`);
    throw error;
  }
}

export function reportError(error: unknown): void {
  loadModule("upkeep").then(
    ({ sendReport }) => sendReport(error),
    () => {},
  );
}
