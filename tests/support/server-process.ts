import { fork } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { apiClient } from "./api-client.ts";
import { scratchDir } from "./database.ts";
import { NOON } from "./time.ts";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Starts API processes together on one database, and answers with a client of each. */
export async function startServers(count, location, now = NOON, bankSettings = null) {
  const dir = scratchDir();
  const outfile = join(dir, "server.mjs");
  symlinkSync(pathTo("../../node_modules"), join(dir, "node_modules"));
  await build({
    entryPoints: [pathTo("server-entry.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return Promise.all(Array.from({ length: count }, () => start(outfile, { location, now, bankSettings })));
}

async function start(file, options) {
  const child = fork(file, [JSON.stringify(options)], { execArgv: [] });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  const [port] = await Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error("The server ended before it listened"))),
  ]);
  return { ...apiClient((path, init) => fetch(`http://127.0.0.1:${port}${path}`, init)), kill };
}
