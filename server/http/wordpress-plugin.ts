import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import type { Handler } from "hono";
import { t } from "../../core/words/t.ts";
import { catalogueFor } from "../features/stores/catalogues.ts";
import { inLanguage } from "../language.ts";
import { locales } from "../locales.ts";
import type { Services } from "../services.ts";

/** The built plugin with this server's address in it, so that it needs no setting up. */
export function wordpressPlugin(distDir: string, { settings }: Services): Handler {
  return async (c) => {
    const files = unzipSync(await readFile(join(distDir, "coldframe-wordpress.zip")));
    const waiting = (): string =>
      t("Loading the menu. If it does not appear, please try again in a few minutes.");
    const loading = Object.fromEntries(
      [...locales().keys()].map((it) => [it, inLanguage(catalogueFor(it), waiting)]),
    );
    files["coldframe/server.json"] = strToU8(JSON.stringify({ origin: settings.publicUrl, loading }));
    return c.body(zipSync(files) as Uint8Array<ArrayBuffer>, 200, {
      "Content-Type": "application/zip",
      "Content-Disposition": 'attachment; filename="coldframe-wordpress.zip"',
      "Cache-Control": "no-cache",
    });
  };
}
