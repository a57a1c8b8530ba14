import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createApp } from "../../server/http/app.ts";
import { scratchDir } from "./database.ts";
import { openShop } from "./shop.ts";

export const SHOP_SITE = "https://shop.example";

/** `openShop` with the whole app in front of it, over a stand-in for the built files. */
export async function openSite({ store, ...options } = {}) {
  const shop = await openShop({
    ...options,
    store: { name: "Green Door", allowed_origins: [SHOP_SITE], ...store },
  });
  const distDir = scratchDir();
  mkdirSync(join(distDir, "public/assets"), { recursive: true });
  for (const file of ["embed.js", "frameless.js", "assets/widget.js"]) {
    writeFileSync(join(distDir, "public", file), `// ${file}`);
  }
  const assets = { scripts: { "browser-entry": ["/assets/widget.js"] }, css: "body{margin:0}" };
  writeFileSync(join(distDir, "assets.json"), JSON.stringify(assets));
  const app = createApp(shop.services, { distDir, clientAddress: null });

  async function visit(address, headers = {}, init = {}) {
    const response = await app.request(address, { headers, ...init });
    const text = await response.text();
    const [, data] = /<script id="boot-data"[^>]*>(.*?)<\/script>/s.exec(text) ?? [];
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text,
      /** What a crawler reads, without the data for the browser. */
      markup: text.replace(data, ""),
      boot: data && JSON.parse(data),
      ancestors: /frame-ancestors ([^;]*)/.exec(response.headers.get("Content-Security-Policy"))?.[1],
    };
  }
  return { ...shop, app, visit };
}
