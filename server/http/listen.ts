import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

const DRAIN_MS = 5000;

export interface Listener {
  port: number;
  /** Lets requests in flight finish, for a while. */
  close: () => Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const server = createServer(getRequestListener(app.fetch));
  server.listen(port, host);
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), "close");
      clearTimeout(deadline);
    },
  };
}
