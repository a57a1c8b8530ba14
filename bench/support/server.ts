import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Server {
  origin: string;
  pid: number;
  /** What it printed up to its address. */
  greeting: string;
  stop: () => Promise<void>;
}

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
export function startServer(dataDir: string, ...flags: string[]): Promise<Server> {
  return startNode(["dist/cli.js", "serve", "--port", "0", "--data", dataDir, ...flags]);
}

/** Waits for the program to print "serving at" and its address. It gets none of this machine's mail or database settings. */
export async function startNode(args: string[]): Promise<Server> {
  const child = spawn(process.execPath, args, {
    env: { NODE_OPTIONS: process.env.NODE_OPTIONS },
    stdio: ["ignore", "pipe", "inherit"],
  });
  cleanUps.push(() => child.kill("SIGKILL"));
  let greeting = "";
  const origin = await new Promise<string>((ready, fail) => {
    child.once("exit", () => fail(new Error(`The server stopped: ${greeting}`)));
    child.stdout.on("data", function listen(chunk: Buffer): void {
      greeting += chunk;
      const address = /serving at (\S+)\n/.exec(greeting)?.[1];
      if (!address) return;
      child.stdout.off("data", listen).resume();
      ready(address);
    });
  });
  return {
    origin,
    pid: child.pid as number,
    greeting,
    async stop(): Promise<void> {
      if (child.kill()) await once(child, "exit");
    },
  };
}
