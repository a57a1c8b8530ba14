import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Command } from "commander";
import type { Context, Hono } from "hono";
import { pino } from "pino";
import { createDemoHost } from "../demo/host.ts";
import { seedDemo } from "../demo/seed.ts";
import { Catalogs } from "../features/menu/catalogs.ts";
import { createApp } from "../http/app.ts";
import { type Listener, listen } from "../http/listen.ts";
import { geocoderFromEnvironment } from "../providers/geocoding/configure.ts";
import { type DataOptions, dataCommand, openData, wholeNumber } from "./options.ts";

interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  demo?: boolean;
  rateLimit: boolean;
}

/** The bundle runs from the folder that holds the built files. */
const DIST_DIR = fileURLToPath(new URL(".", import.meta.url));

export function serveCommand(): Command {
  return dataCommand("serve")
    .description("bring the database up to date and serve the menu")
    .option("--port <port>", "the port to listen on", wholeNumber(0, 65_534), 4300)
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .option("--demo", "seed the demo store once, and serve a demo shop site on the next port")
    .option("--no-rate-limit", "switch off the limits on calls from one address")
    .action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const db = await openData(options);
  const listeners: Listener[] = [];
  const start = async (app: Hono, port: number): Promise<number> => {
    const listener = await listen(app, options.host, port).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new Error(`Port ${port} is in use. Choose another with --port.`)
        : error;
    });
    listeners.push(listener);
    return listener.port;
  };

  try {
    if (options.demo) await seedDemo(db);
    const services = {
      db,
      catalogs: new Catalogs(db),
      now: Date.now,
      log: pino(),
      geocoder: geocoderFromEnvironment(process.env),
    };
    const clientAddress = options.rateLimit ? (c: Context) => getConnInfo(c).remote.address ?? "" : null;
    const port = await start(createApp(services, { distDir: DIST_DIR, clientAddress }), options.port);
    const demoPort =
      options.demo && (await start(createDemoHost({ distDir: DIST_DIR, menuPort: port }), port + 1));

    console.log(`Coldframe is serving at http://${options.host}:${port}`);
    if (demoPort) console.log(`Open the demo shop: http://localhost:${demoPort}`);
    await stopped;
  } finally {
    await Promise.all(listeners.map((listener) => listener.close()));
    await db.destroy();
  }
}
