import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const versionOf = (name) => readJson(`node_modules/${name}/package.json`).version;

/** `npm run` adds the checkout's own settings and programs, which a user's shell does not have. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_(ENV|PATH)$|GIT_(DIR|INDEX|WORK))/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
  DATABASE_URL: "",
};

/** Answers with the command's output, and fails with it too. */
export async function run(cwd, command, args, env = {}) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: { ...USER_ENV, ...env } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Builds and packs the checkout, and answers with the tarball's path. */
export async function pack(dir) {
  await run(".", "npm", ["pack", "--pack-destination", dir]);
  return join(dir, readdirSync(dir)[0]);
}

/** A repository of the checkout's files as they are now, whatever its own branch, depth or last commit. */
export async function gitUrl(dir) {
  const listed = await run(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of listed.split("\0").filter(existsSync)) cpSync(file, join(dir, file));
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  for (const command of ["init -q", "add -A", "commit -q -m Snapshot"]) {
    await run(dir, "git", [...settings.flatMap((setting) => ["-c", setting]), ...command.split(" ")]);
  }
  return `git+${pathToFileURL(dir)}`;
}

/**
 * SQLite takes minutes to compile where no binary can be downloaded, and a git install needs it twice. So its
 * install script is offered the checkout's binary, through prebuild-install's setting for local prebuilds.
 */
async function offerSqlite(dir) {
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${versionOf("better-sqlite3")}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  await run("node_modules/better-sqlite3", "tar", [
    "czf",
    join(dir, name),
    "build/Release/better_sqlite3.node",
  ]);
  return { npm_config_better_sqlite3_local_prebuilds: dir };
}

/** Makes `dir` a TypeScript and React project that has installed the package from `source`. */
export async function installInto(dir, source) {
  const prebuilds = join(dir, "prebuilds");
  mkdirSync(prebuilds);
  const pinned = (...names) => Object.fromEntries(names.map((name) => [name, versionOf(name)]));
  const project = {
    private: true,
    type: "module",
    dependencies: pinned("react", "react-dom", "@types/react", "typescript"),
    // The binary on offer is of this version. All else is as new as a user would get it.
    overrides: pinned("better-sqlite3"),
  };
  writeFileSync(join(dir, "package.json"), JSON.stringify(project));
  const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
  await run(dir, "npm", ["install", ...flags, source], await offerSqlite(prebuilds));
}
