import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { apiClient } from "../support/api-client.ts";
import { gitUrl, installInto, pack, readJson, run, USER_ENV } from "./install.ts";

const MAX_TARBALL_BYTES = 3_000_000;

const scratch = mkdtempSync(join(tmpdir(), "coldframe-package-"));
const newFolder = () => mkdtempSync(join(scratch, "folder-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const projects = { "npm pack": newFolder(), "a git URL": newFolder() };
const packed = join(projects["npm pack"], "node_modules/coldframe");
let tarball = "";

beforeAll(async () => {
  tarball = await pack(newFolder());
  await installInto(projects["npm pack"], tarball);
  await installInto(projects["a git URL"], await gitUrl(newFolder()));
});

function filesIn(dir) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("node_modules/"))
    .sort();
}

const packageOf = (path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0];

async function serveDemo(project) {
  const server = spawn("node_modules/.bin/coldframe", ["serve", "--demo", "--port", "0"], {
    cwd: project,
    env: USER_ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => server.kill() && once(server, "exit"));
  const addresses = {};
  for await (const line of createInterface(server.stdout)) {
    addresses.menu ??= /serving at (\S+)/.exec(line)?.[1];
    addresses.shop ??= /demo shop: (\S+)/.exec(line)?.[1];
    if (addresses.shop) return addresses;
  }
  throw new Error("The server ended before it listened");
}

async function download(url) {
  const response = await fetch(url);
  expect(response.status, `${url}`).toBe(200);
  return response.text();
}

describe.each(Object.entries(projects))("installed from %s", (_source, project) => {
  test("the demo serves its pages and takes an order", async () => {
    const { menu, shop } = await serveDemo(project);
    expect(await download(shop)).toContain("/embed.js");
    expect(await download(`${menu}/embed.js`)).toContain("Coldframe");
    for (const page of ["/embed/stores/1/menu", "/console"]) {
      const files = (await download(menu + page)).match(/\/(assets|art)\/[\w.-]+\.(js|css|svg)/g);
      expect(files).toContainEqual(expect.stringMatching(/\.js$/));
      for (const file of new Set(files)) await download(menu + file);
    }

    const api = apiClient((path, init) => fetch(`${menu}/api/v1${path}`, init));
    const [product] = (await api.read("/stores/1/menu_products?kind=edible")).products;
    const cart = await api.fillBag(product.id);
    // The first slot may pass while the test runs.
    const placed = await api.checkout(cart, { slot: (await api.slots())[2] });
    expect(placed.status, placed.body.error).toBe(200);
    expect(await api.receipt(placed.body.reservation)).toMatchObject({
      status: "verification",
      amount: cart.pos_cart.total,
      products: [{ name: product.name, count: 1 }],
    });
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

describe("the package", () => {
  test("is small, and holds the build and the manual only", () => {
    expect(statSync(tarball).size).toBeLessThan(MAX_TARBALL_BYTES);
    const expected = /^(package\.json|README\.md|docs\/.+|dist\/.+\.(js|d\.ts|css|html|svg|gz|br))$/;
    expect(filesIn(packed).filter((path) => !expected.test(path))).toEqual([
      "dist/THIRD-PARTY-NOTICES.txt",
      "dist/assets.json",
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
      outdir: scratch,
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
