import type { Handler } from "hono";
import type { Catalogue } from "../../core/words/catalogue.ts";
import { type Assets, catalogueVersion, widgetCatalogue } from "../../widget/app/server-entry.tsx";
import type { Db } from "../db/tables.ts";
import { askedCatalogue } from "../features/stores/catalogues.ts";
import type { Copy, Encoding } from "./copy.ts";
import { copyOf, encodingFor, sendCopy } from "./copy.ts";

const copies = new WeakMap<Catalogue["messages"], Map<Encoding, Promise<Copy>>>();

/** All the messages that the widget has in one language. An address with the right `v` never changes. */
export function catalogueFile(db: Db, assets: Assets): Handler {
  return async (c) => {
    const asked = await askedCatalogue(
      db,
      (name) => c.req.query(name) ?? (name === "language" ? "en" : undefined),
    );
    const encoding = encodingFor(c);
    const made = copies.get(asked.messages) ?? new Map<Encoding, Promise<Copy>>();
    const copy = made.get(encoding) ?? copyOf(Response.json(widgetCatalogue(asked, assets)), encoding);
    copies.set(asked.messages, made.set(encoding, copy));

    const response = sendCopy(c, await copy);
    if (c.req.query("v") === catalogueVersion(asked, assets))
      response.headers.set("Cache-Control", "public, max-age=31536000, immutable");
    response.headers.set("Access-Control-Allow-Origin", "*");
    response.headers.set("Cross-Origin-Resource-Policy", "cross-origin");
    return response;
  };
}
