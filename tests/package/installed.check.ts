import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { SQLITE_PACKAGE, SQLITE_SHIPS_BUILT } from "../../scripts/sqlite.mjs";
import { gitUrl, installInto, newFolder, pack, readJson, run } from "./install.ts";
import { expectDemoToWork, failureOf } from "./use.ts";

const MAX_TARBALL_BYTES = 3_000_000;

const projects = { "npm pack": newFolder(), "a git URL": newFolder() };
const packed = join(projects["npm pack"], "node_modules/coldframe");
let tarball = "";

beforeAll(async () => {
  tarball = await pack(newFolder());
  await installInto(projects["npm pack"], tarball);
  await installInto(projects["a git URL"], await gitUrl(newFolder()), "--allow-git=root");
});

function filesIn(dir) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("node_modules/"))
    .sort();
}

const packageOf = (path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0];

describe.each(Object.entries(projects))("installed from %s", (_source, project) => {
  test("the demo serves its pages and takes an order", async () => {
    await expectDemoToWork(project, "node_modules/.bin/coldframe", ["serve", "--demo"]);
  });

  test.each(["nodenext", "preserve"])("types refuse only wrong use, with module %s", async (module) => {
    cpSync("tests/build/typed-host.tsx", join(project, "host.tsx"));
    const flags = `--noEmit --strict --jsx react-jsx --module ${module} host.tsx`.split(" ");
    expect(await run(project, "node_modules/.bin/tsc", flags)).toBe("");
  });

  test("both entries run on a server", async () => {
    const script = `
      import { mount } from "coldframe/sdk";
      import { Coldframe } from "coldframe/react";
      import { createElement } from "react";
      import { renderToString } from "react-dom/server";
      console.log(typeof mount, renderToString(createElement(Coldframe, { storeId: 1 })));`;
    const output = await run(project, process.execPath, ["--input-type=module", "--eval", script]);
    expect(output).toBe("function <div></div>\n");
  });
});

describe("installed globally", () => {
  const prefix = newFolder();
  const coldframe = join(prefix, "bin/coldframe");
  beforeAll(() => run(prefix, "npm", ["install", "--global", "--prefix", prefix, tarball]));

  test("the demo serves its pages and takes an order", async () => {
    await expectDemoToWork(newFolder(), coldframe, ["serve", "--demo"]);
  });

  test("a binding that does not load gives one line, with the command that builds it", async () => {
    const driver = join(prefix, "lib/node_modules/coldframe/node_modules", SQLITE_PACKAGE);
    for (const file of filesIn(driver).filter((path) => path.endsWith(".node"))) {
      writeFileSync(join(driver, file), "for another system");
    }
    const addStaff = ["staff", "add", "owner@example.com"];
    const line = await failureOf(prefix, coldframe, addStaff);
    const [, fix, script] = /^coldframe: SQLite is not built .* Run: (npm run (\S+) .*)\n$/.exec(line);
    expect(fix).toContain(driver);
    expect(readJson(join(driver, "package.json")).scripts).toHaveProperty(script);
    // The newer driver could only be compiled, which takes minutes.
    if (SQLITE_SHIPS_BUILT) return;
    await run(prefix, "sh", ["-c", fix]);
    expect(await run(prefix, coldframe, addStaff)).toContain("/console");
  });
});

describe("the package", () => {
  test("is small, and holds the build and the manual only", () => {
    expect(statSync(tarball).size).toBeLessThan(MAX_TARBALL_BYTES);
    const expected =
      /^(package\.json|(README|CHANGELOG|CONTRIBUTING|SECURITY)\.md|docs\/.+|locales\/\w+\.json|dist\/.+\.(js|d\.ts|css|html|svg|br))$/;
    expect(filesIn(packed).filter((path) => !expected.test(path))).toEqual([
      "dist/THIRD-PARTY-NOTICES.txt",
      "dist/assets.json",
      "dist/coldframe-wordpress.zip",
      "dist/sdk/THIRD-PARTY-NOTICES.txt",
      "dist/sdk/package.json",
    ]);
  });

  test("holds the same files from either source", () => {
    // A hash depends on where the build found its packages.
    const names = (dir) => filesIn(dir).map((path) => path.replace(/-[A-Z\d]{8}\./, "."));
    expect(names(join(projects["a git URL"], "node_modules/coldframe")).sort()).toEqual(names(packed).sort());
  });

  test("depends on exactly what it imports", async () => {
    const { metafile } = await build({
      entryPoints: ["dist/*.js", "dist/sdk/*.js"].map((pattern) => join(packed, pattern)),
      bundle: true,
      platform: "node",
      format: "esm",
      packages: "external",
      metafile: true,
      write: false,
      outdir: newFolder(),
    });
    const imported = Object.values(metafile.inputs)
      .flatMap(({ imports }) => imports)
      .filter(({ external, path }) => external && !path.startsWith("node:"))
      // The map loads it in an effect, and effects never run on the server.
      .filter(({ path, kind }) => !(path === "leaflet" && kind === "dynamic-import"))
      .map(({ path }) => packageOf(path));
    const { dependencies, peerDependencies } = readJson(join(packed, "package.json"));
    expect([...new Set(imported)].sort()).toEqual(
      Object.keys({ ...dependencies, ...peerDependencies }).sort(),
    );
  });

  test("carries the licence of every package that it bundles", () => {
    const notices = readFileSync(join(packed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    const bundled = readJson("dist/metafiles.json")
      .flatMap(({ outputs }) => Object.values(outputs))
      .flatMap(({ inputs }) => Object.keys(inputs))
      .filter((path) => path.includes("node_modules/"))
      .map((path) => packageOf(path.split("node_modules/").at(-1)));
    expect(bundled).toContain("preact");
    for (const name of new Set(bundled)) expect(notices).toContain(`\n## ${name} `);
    for (const name of ["preact/LICENSE", "post-robot/LICENSE.txt"]) {
      expect(notices).toContain(readFileSync(`node_modules/${name}`, "utf8").trim());
    }
  });
});
