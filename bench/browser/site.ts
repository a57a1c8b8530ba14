import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { brotliCompressSync } from "node:zlib";
import type { Link } from "./link.ts";

export interface Site {
  /** Publishes a file, compressed ahead of time, and returns its address across the link. */
  publish: (path: string, body: string | Buffer, type?: string) => string;
  close: () => void;
}

/** A server of fixed bytes. To a browser, "localhost" and "127.0.0.1" are two sites. */
export async function startSite(link: Link, hostname: "localhost" | "127.0.0.1"): Promise<Site> {
  const files = new Map<string | undefined, { body: Buffer; type: string }>();
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    if (!file) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": file.type, "Content-Encoding": "br" }).end(file.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const port = await link.reach((server.address() as AddressInfo).port);
  return {
    publish(path, body, type = "text/html; charset=utf-8"): string {
      files.set(path, { body: brotliCompressSync(body), type });
      return `http://${hostname}:${port}${path}`;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** A shop's page with next to nothing of its own, so that all the time is the menu's. */
export function hostPage(menu: string): string {
  return `<!doctype html><html lang="en"><title>A shop</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <body style="margin: 0"><header style="height: 56px">A shop</header>${menu}<footer>Open daily</footer>`;
}

export function bareFrame(address: string): string {
  return `<iframe title="Menu" src="${address}" style="display: block; width: 100%; height: 100vh; border: 0"></iframe>`;
}
