import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import pg from "pg";
import { onTestFinished } from "vitest";

const WITH_POSTGRES = fileURLToPath(new URL("../../../scripts/with-postgres.sh", import.meta.url));

/** A PostgreSQL server that no other test uses, so that this one may stop it. */
export async function ownPostgres() {
  const holder = spawn(WITH_POSTGRES, ["sh", "-c", 'echo "$TEST_DATABASE_URL"; cat'], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(holder, "exit");
  onTestFinished(() => holder.stdin.end() && ended);
  const databaseUrl = String(await once(holder.stdout, "data")).trim();

  const client = new pg.Client(databaseUrl);
  await client.connect();
  const [{ data_directory: data }] = (await client.query("show data_directory")).rows;
  await client.end();

  const bin = dirname(readFileSync(join(data, "postmaster.opts"), "utf8").split(" ")[0]);
  const { uid, gid } = statSync(data);
  const control = (...args) =>
    promisify(execFile)(join(bin, "pg_ctl"), [...args, "--pgdata", data, "--wait"], { uid, gid, cwd: data });
  return {
    databaseUrl,
    stop: (mode) => control("stop", "--mode", mode),
    // Unlike `start`, it remembers the port.
    start: () => control("restart", "--log", join(data, "../log")),
  };
}
