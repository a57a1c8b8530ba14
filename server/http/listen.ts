import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

/** Longer than a checkout waits for the bank. */
const DRAIN_MS = 20_000;
/** Longer than a proxy keeps an idle connection, or it would send requests down one that is being closed. */
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  port: number;
  /** Takes no more requests, and lets those in flight finish, for a while. */
  close: () => Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const serve = getRequestListener(app.fetch);
  const inFlight = new Set<ServerResponse>();
  // Node would wait for a connection that a browser opened ahead and never used.
  const closeIfDrained = (): void => {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    inFlight.add(response);
    response.on("close", () => {
      inFlight.delete(response);
      closeIfDrained();
    });
    void serve(request, response);
  });
  server.listen(port, host);
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      const closed = once(server.close(), "close");
      for (const response of inFlight) response.shouldKeepAlive = false;
      closeIfDrained();
      await closed;
      clearTimeout(deadline);
    },
  };
}
