import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { openDatabase } from "../../server/db/open.ts";

/** The build under test. COLDFRAME_DIST names another, such as one made with `--react`. */
export const DIST = resolve(process.env.COLDFRAME_DIST ?? "dist");

const CLI = join(DIST, "cli.js");
const env = { ...process.env, DATABASE_URL: "" };

/**
 * The built server, on 127.0.0.1 with a data folder of its own. `db` is a second connection to its database.
 * `output` has all that it has printed and logged. Its errors also show in the test run.
 */
export function startServer(...flags) {
  return startServerWith({}, ...flags);
}

/** The same, with `settings` added to its environment. */
export async function startServerWith(settings, ...flags) {
  const dataDir = mkdtempSync(join(tmpdir(), "coldframe-e2e-"));
  const server = {
    port: 0,
    origin: "",
    output: "",
    dataDir,
    command: (...args) => promisify(execFile)(process.execPath, [CLI, ...args, "--data", dataDir], { env }),
    /** Starts on the port that it had, so that open pages find it again. */
    async start() {
      const args = [CLI, "serve", "--data", dataDir, "--port", `${server.port}`, "--no-rate-limit", ...flags];
      child = spawn(process.execPath, args, {
        env: { ...env, ...settings },
        stdio: ["ignore", "pipe", "pipe"],
      });
      server.output = "";
      createInterface(child.stderr).on("line", (line) => {
        server.output += `${line}\n`;
        if (!/^\{"level":[34]0,/.test(line)) console.error(line);
      });
      server.origin = await new Promise((ready, fail) => {
        child.once("exit", () => fail(new Error(`The server stopped: ${server.output}`)));
        child.stdout.on("data", (chunk) => {
          server.output += chunk;
          const [, origin] = /serving at (\S+)\n/.exec(server.output) ?? [];
          if (origin) ready(origin);
        });
      });
      server.port = Number(new URL(server.origin).port);
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async dispose() {
      await server.stop();
      await server.db.destroy();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  let child = null;
  await server.start();
  server.db = await openDatabase({ dataDir, databaseUrl: undefined });
  return server;
}
