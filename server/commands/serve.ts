import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import type { Hono } from "hono";
import { describeKeyPlace } from "../db/encryption/key-file.ts";
import type { Db } from "../db/tables.ts";
import { createDemoHost } from "../demo/host.ts";
import { demoInbox } from "../demo/inbox.ts";
import { demoMemberTokens } from "../demo/member.ts";
import { seedDemo } from "../demo/seed.ts";
import { PASSWORD_COST } from "../features/auth/passwords.ts";
import { switchBank } from "../features/bank/switch.ts";
import { Catalogs } from "../features/menu/catalogs.ts";
import { demoLink, setupLink } from "../features/staff/first-run.ts";
import { limitHeapGrowth } from "../heap.ts";
import { createApp } from "../http/app.ts";
import { clientAddressReader } from "../http/client-address.ts";
import { listen } from "../http/listen.ts";
import { backUpWith, scheduledBackups } from "../jobs/backups.ts";
import { JOBS } from "../jobs/jobs.ts";
import { startJobs } from "../jobs/runner.ts";
import { createLog } from "../log.ts";
import { bankFrom } from "../providers/bank/configure.ts";
import { geocoderFromEnvironment } from "../providers/geocoding/configure.ts";
import { createGuardedFetch } from "../providers/guarded-fetch.ts";
import { mailerFrom, smsGatewayFrom } from "../providers/messaging.ts";
import { signInProvidersFrom } from "../providers/oidc/configure.ts";
import { HostIssuers } from "../providers/oidc/host-issuers.ts";
import { tillAccessFrom } from "../providers/pos/configure.ts";
import { ALPINE_IQ_URL } from "../providers/rewards/alpine-iq.ts";
import type { Services } from "../services.ts";
import {
  type DataOptions,
  dataCommand,
  dataLocation,
  networkList,
  publicUrlOption,
  wholeNumber,
  withData,
} from "./options.ts";

interface ServeOptions extends DataOptions {
  port: number;
  host: string;
  backupDir?: string;
  backups: number;
  demo?: boolean;
  rateLimit: boolean;
  publicUrl?: string;
  trustProxy?: string[];
  allowPrivate?: string[];
}

/** The bundle runs from the folder that holds the built files. */
const DIST_DIR = fileURLToPath(new URL(".", import.meta.url));

/** Far above the longest transaction. Imports run in a worker with its own connections, and have no deadline. */
const DATABASE_DEADLINE_MS = 30_000;

export function serveCommand(): Command {
  return dataCommand("serve")
    .description("bring the database up to date and serve the menu")
    .addOption(
      new Option("--port <port>", "the port to listen on")
        .env("PORT")
        .argParser(wholeNumber(0, 65_534))
        .default(4300),
    )
    .addOption(new Option("--host <host>", "the address to listen on").env("HOST").default("127.0.0.1"))
    .addOption(
      new Option("--backup-dir <dir>", "where daily backups go (default: backups in the data folder)").env(
        "BACKUP_DIR",
      ),
    )
    .addOption(
      new Option("--backups <count>", "how many daily backups to keep; 0 makes none")
        .env("BACKUPS")
        .argParser(wholeNumber(0, 1000))
        .default(5),
    )
    .option("--demo", "seed the demo store once, and serve a demo shop site on the next port")
    .option("--no-rate-limit", "switch off the limits on calls from one address")
    .addOption(publicUrlOption())
    .addOption(networksOption("--trust-proxy", "TRUST_PROXY", "proxies whose X-Forwarded-For is believed"))
    .addOption(
      networksOption(
        "--allow-private",
        "ALLOW_PRIVATE",
        "private addresses that webhooks, menu sync and host sign-in may reach",
      ),
    )
    .action((options: ServeOptions) => withData(options, (db) => serve(db, options), DATABASE_DEADLINE_MS));
}

function networksOption(flag: string, variable: string, what: string): Option {
  return new Option(`${flag} <networks>`, `${what}, as IP addresses or ranges`)
    .env(variable)
    .argParser(networkList);
}

async function serve(db: Db, options: ServeOptions): Promise<void> {
  limitHeapGrowth();
  const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  const services = servicesFor(db, options);
  const inbox = options.demo && !services.mailer ? demoInbox() : null;
  if (inbox) services.mailer = inbox.mailer;

  const stops: (() => Promise<void>)[] = [];
  const start = async (app: Hono, port: number): Promise<number> => {
    const listener = await listen(app, options.host, port).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE"
        ? new Error(`Port ${port} is in use. Choose another with --port.`)
        : error;
    });
    stops.push(listener.close);
    return listener.port;
  };

  try {
    if (options.demo) await seedDemo(db);
    await switchBank(db, services.bank?.environment ?? null);
    if (services.bank && services.bank.environment !== "demo" && !services.sms)
      services.log.warn(
        "Nobody new can link a bank: Aeropay requires a phone verified by text. Set SMS_URL.",
      );
    const trustedProxies = options.rateLimit ? (options.trustProxy ?? []) : undefined;
    const clientAddress = trustedProxies ? clientAddressReader(trustedProxies) : null;
    const port = await start(
      createApp(services, { distDir: DIST_DIR, clientAddress, trustedProxies }),
      options.port,
    );
    services.settings.publicUrl ||= localUrl(options.host, port);
    const lines = [`Coldframe is serving at http://${options.host}:${port}`];

    if (options.demo) {
      const host = createDemoHost({ distDir: DIST_DIR, menuPort: port });
      host.route("/", demoMemberTokens(services.hostIssuers));
      if (inbox) host.route("/", inbox.page);
      const shopPort = await start(host, port + 1).catch((error: unknown) => {
        // Whoever asks for any free port has no say in its neighbour.
        if (options.port === 0) return start(host, 0);
        throw error;
      });
      const shopUrl = `http://localhost:${shopPort}`;
      lines.push(`Open the demo shop: ${shopUrl}`, `Sign in to its console: ${await demoLink(services)}`);
      if (inbox) lines.push(`Read its mail: ${shopUrl}/inbox`);
    } else {
      const link = await setupLink(services);
      if (link) lines.push(`Set up your shop (this link works once): ${link}`);
      if (link)
        lines.push(`Keep a copy of the key in ${describeKeyPlace(dataLocation(options))}. Backups need it.`);
      if (!services.mailer) lines.push("No mail is sent until SMTP_URL and MAIL_FROM are set.");
      else if (!options.publicUrl)
        lines.push("Links in mail work only on this machine until PUBLIC_URL is set.");
    }
    const folder = options.backupDir || join(options.data, "backups");
    const plan = { folder, keep: options.backups, write: backUpWith(join(DIST_DIR, "cli.js"), options.data) };
    stops.push(startJobs(services, [...JOBS, scheduledBackups(plan, services.now())]));
    console.log(lines.join("\n"));
    services.log.info({ host: options.host, port }, "serving");
    await stopped;
    services.log.info("stopping");
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}

function servicesFor(db: Db, options: ServeOptions): Services {
  const guardedFetch = createGuardedFetch(options.allowPrivate ?? []);
  return {
    db,
    catalogs: new Catalogs(db),
    now: Date.now,
    log: createLog(),
    // The default address is filled in once the port is known.
    settings: {
      publicUrl: options.publicUrl ?? "",
      demo: options.demo ?? false,
      passwordCost: PASSWORD_COST,
      rateLimits: options.rateLimit,
      backupsKept: options.backups,
    },
    geocoder: geocoderFromEnvironment(process.env),
    mailer: mailerFrom(process.env),
    sms: smsGatewayFrom(process.env),
    bank: bankFrom(process.env, options.demo ?? false),
    guardedFetch,
    signInProviders: signInProvidersFrom(process.env),
    alpineIqUrl: process.env.ALPINEIQ_URL || ALPINE_IQ_URL,
    tills: tillAccessFrom(process.env),
    hostIssuers: new HostIssuers(guardedFetch),
    importWorker: { script: join(DIST_DIR, "import-worker.js"), location: dataLocation(options) },
  };
}

function localUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
