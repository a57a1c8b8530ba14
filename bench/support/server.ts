import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export interface Usage {
  /** Of all its threads, since it started. */
  cpuMs: number;
  /** Resident memory now, and the most since the last call. */
  megabytes: number;
  peakMegabytes: number;
}

export interface Server {
  origin: string;
  pid: number;
  /** What it printed up to its address. */
  greeting: string;
  usage: () => Promise<Usage>;
  /** The most megabytes that `usage` has reported. */
  peak: () => number;
  stop: () => Promise<void>;
}

/** Loaded ahead of a server, to answer `usage`. */
const PROBE = `
  let peak = 0;
  const megabytes = () => process.memoryUsage.rss() / 1e6;
  if (process.send) {
    setInterval(() => (peak = Math.max(peak, megabytes())), 50).unref();
    process.on("message", () => {
      const { user, system } = process.cpuUsage();
      const now = megabytes();
      process.send({ cpuMs: (user + system) / 1000, megabytes: now, peakMegabytes: Math.max(peak, now) });
      peak = 0;
    });
    process.channel.unref();
  }`;

const ROUTINE_LOG = '{"level":30,';

const cleanUps: (() => void)[] = [];
process.once("exit", () => {
  for (const cleanUp of cleanUps.toReversed()) cleanUp();
});
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** It is removed when the run ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "coldframe-bench-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built server on a free port, on SQLite in `dataDir`. */
export function startServer(
  dataDir: string,
  flags: string[],
  env: Record<string, string> = {},
): Promise<Server> {
  return startNode(["dist/cli.js", "serve", "--port", "0", "--data", dataDir, ...flags], env);
}

/** Waits for the program to print "serving at" and its address. It gets none of this machine's mail or database settings. */
export async function startNode(args: string[], env: Record<string, string> = {}): Promise<Server> {
  const probe = `--import=data:text/javascript,${encodeURIComponent(PROBE)}`;
  const child = spawn(process.execPath, [probe, ...args], {
    env: { NODE_OPTIONS: process.env.NODE_OPTIONS, ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  cleanUps.push(() => child.kill("SIGKILL"));
  createInterface(child.stderr as Readable).on("line", (line) => {
    if (!line.startsWith(ROUTINE_LOG)) console.error(line);
  });
  let [greeting, peak] = ["", 0];
  const origin = await new Promise<string>((ready, fail) => {
    child.once("exit", () => fail(new Error(`The server stopped: ${greeting}`)));
    child.stdout?.on("data", function listen(chunk: Buffer): void {
      greeting += chunk;
      const address = /serving at (\S+)\n/.exec(greeting)?.[1];
      if (!address) return;
      child.stdout?.off("data", listen).resume();
      ready(address);
    });
  });
  return {
    origin,
    pid: child.pid as number,
    greeting,
    async usage(): Promise<Usage> {
      child.send("usage");
      const [usage] = await once(child, "message");
      peak = Math.max(peak, usage.peakMegabytes);
      return usage;
    },
    peak: () => peak,
    async stop(): Promise<void> {
      if (child.kill()) await once(child, "exit");
    },
  };
}
