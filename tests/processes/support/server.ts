import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { apiClient } from "../../support/api-client.ts";
import { scratchDir } from "../../support/database.ts";

const CLI = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

/** None of this machine's mail or database settings. */
const environment = ({ databaseUrl, encryptionKey }, more) => ({
  ...(encryptionKey && { ENCRYPTION_KEY: encryptionKey }),
  ...(databaseUrl && { DATABASE_URL: databaseUrl }),
  ...more,
});

/** Runs one command of the built program to its end. */
export function coldframe(location, args, env) {
  return new Promise((ended) => {
    const child = execFile(
      process.execPath,
      [CLI, ...args, "--data", location.dataDir],
      { env: environment(location, env) },
      (error, stdout, stderr) => ended({ code: error ? error.code : 0, stdout, stderr }),
    );
    onTestFinished(() => child.kill("SIGKILL"));
  });
}

/** The built server as a process of its own, and a client of its API. Its log goes to a file, as a service's would. */
export async function serve(location, { flags = [], env, rateLimits = false } = {}) {
  const port = flags.includes("--demo") ? await freePortPair() : 0;
  const logFile = join(scratchDir(), "log");
  const logOutput = openSync(logFile, "a");
  const child = spawn(
    process.execPath,
    [
      CLI,
      "serve",
      "--port",
      port,
      "--data",
      location.dataDir,
      ...flags,
      ...(rateLimits ? [] : ["--no-rate-limit"]),
    ],
    { env: environment(location, env), stdio: ["ignore", "pipe", logOutput] },
  );
  closeSync(logOutput);
  const exited = once(child, "exit").then(([code]) => code);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop("SIGKILL"));

  const logText = () => readFileSync(logFile, "utf8");
  const greeting = await Promise.race([
    once(child.stdout, "data").then(String),
    exited.then(() => Promise.reject(new Error(`The server ended before it listened: ${logText()}`))),
  ]);
  const origin = /serving at (\S+)/.exec(greeting)[1];
  const app = { request: (path, init) => fetch(`${origin}/api/v1${path}`, init) };
  const log = () => logText().split("\n").filter(Boolean).map(JSON.parse);
  return {
    ...clientOf(app),
    app,
    origin,
    greeting,
    pid: child.pid,
    stop,
    logText,
    log,
    errors: () => log().filter(({ level }) => level >= 50),
    /** With a `token`, as the member of staff or the shopper who holds it. */
    as: ({ token }) => clientOf(app, { Authorization: `Bearer ${token}` }),
    async health() {
      const response = await fetch(`${origin}/healthz`);
      return [response.status, (await response.json()).status];
    },
  };
}

/** These servers keep real time, so shoppers take the latest slot: the first may pass while a test runs. */
function clientOf(app, headers) {
  const api = apiClient((path, init) =>
    app.request(path, { ...init, headers: { ...headers, ...init?.headers } }),
  );
  const { slots } = api;
  api.slots = async (...args) => (await slots(...args)).toReversed();
  return api;
}

/** Below the range that the system hands out, and apart for each worker, so that nothing takes them meanwhile. */
let nextPort = 20_000 + (process.pid % 500) * 20;

async function freePortPair() {
  for (;;) {
    const port = nextPort;
    nextPort += 2;
    if ((await isFree(port)) && (await isFree(port + 1))) return port;
  }
}

function isFree(port) {
  return new Promise((answer) => {
    const probe = createServer().on("error", () => answer(false));
    probe.listen(port, "127.0.0.1", () => probe.close(() => answer(true)));
  });
}
