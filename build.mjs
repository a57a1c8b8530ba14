import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { chmod, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync } from "node:zlib";
import * as esbuild from "esbuild";
import { drawArt } from "./build/art.mjs";
import { OLDEST_BROWSERS } from "./build/browsers.mjs";
import { enforce, measure } from "./build/budgets.mjs";
import { consoleBundle, consolePage } from "./build/console.mjs";
import { firstViewInOneFile, scriptsByModule, valibotApart } from "./build/first-view.mjs";
import { checkedMessages } from "./build/messages.mjs";
import { thirdPartyNotices } from "./build/notices.mjs";
import { packageEntries, sdkManifest, serverEntry, writeDeclarations } from "./build/package-entries.mjs";
import { POST_ROBOT_SETTINGS, postRobotFromSource } from "./build/post-robot.mjs";
import { PREACT_ALIAS } from "./build/react-alias.mjs";
import { wordpressZip } from "./build/wordpress.mjs";

const { values: flags, positionals: serveArguments } = parseArgs({
  allowPositionals: true,
  options: {
    watch: { type: "boolean", default: false },
    react: { type: "boolean", default: false },
    out: { type: "string", default: "dist" },
  },
});

const ROOT = dirname(fileURLToPath(import.meta.url));
const DIST = resolve(ROOT, flags.out);
const WIDGET_ENTRY = "widget/app/browser-entry.tsx";
const SOURCE_FOLDERS = ["core", "client", "sdk", "widget", "server", "locales", "demo-host"];
const manifest = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));

const shared = {
  absWorkingDir: ROOT,
  bundle: true,
  write: false,
  metafile: true,
  logLevel: "warning",
  alias: flags.react ? {} : PREACT_ALIAS,
  define: { "process.env.NODE_ENV": JSON.stringify(flags.watch ? "development" : "production") },
};

const browser = {
  ...shared,
  define: { ...shared.define, ...POST_ROBOT_SETTINGS },
  plugins: [postRobotFromSource],
  ...OLDEST_BROWSERS,
  minify: !flags.watch,
  sourcemap: flags.watch && "inline",
};

const DEMO_HOST_FILES = await readdir(join(ROOT, "demo-host"));

const bundles = ({ sdkDefine, withIds }) => ({
  embed: {
    ...browser,
    define: { ...browser.define, ...sdkDefine },
    entryPoints: ["sdk/embed.ts"],
    format: "iife",
    outfile: `${DIST}/public/embed.js`,
  },
  widget: {
    ...browser,
    entryPoints: { widget: WIDGET_ENTRY },
    plugins: [firstViewInOneFile(WIDGET_ENTRY), withIds, valibotApart, ...browser.plugins],
    format: "esm",
    splitting: true,
    outdir: `${DIST}/public/assets`,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
  },
  frameless: {
    ...browser,
    entryPoints: ["widget/app/frameless-entry.tsx"],
    // Only a frame's transport imports the one, and only the marketplace the other.
    plugins: [withIds],
    external: ["post-robot", "leaflet"],
    // Each call runs the bundle afresh, so that embeds on one page share no state.
    format: "iife",
    globalName: "bundle",
    banner: { js: "export default () => {" },
    footer: { js: "return bundle};" },
    outfile: `${DIST}/public/frameless.js`,
  },
  console: consoleBundle(browser, `${DIST}/public/assets`),
  package: packageEntries({ ...browser, define: { ...browser.define, ...sdkDefine } }, `${DIST}/sdk`),
  serverEntry: serverEntry(shared, `${DIST}/sdk`),
  styles: { ...browser, entryPoints: ["widget/app/styles.css"], outfile: `${DIST}/widget.css` },
  marketStyles: {
    ...browser,
    entryPoints: { market: "widget/features/marketplace/market.css", map: "leaflet/dist/leaflet.css" },
    // Leaflet's pictures are for controls that the map does not have.
    external: ["*.png"],
    outdir: DIST,
  },
  demoHost: {
    ...browser,
    entryPoints: DEMO_HOST_FILES.filter((name) => /\.(html|svg)$|\.page\.(ts|css)$/.test(name)).map(
      (name) => `demo-host/${name}`,
    ),
    loader: { ".html": "copy", ".svg": "copy" },
    assetNames: "[name]",
    outdir: `${DIST}/demo-host`,
  },
  server: {
    ...shared,
    entryPoints: { cli: "server/cli.ts", "import-worker": "server/features/imports/worker.ts" },
    platform: "node",
    target: "node20",
    format: "esm",
    external: [...Object.keys(manifest.dependencies), "post-robot", "leaflet"],
    // React's server renderer is CommonJS and requires Node's own modules.
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    outdir: DIST,
  },
});

async function emit(path, contents) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
  if (flags.watch || !relative(DIST, path).startsWith("public")) return;
  await writeFile(`${path}.br`, brotliCompressSync(contents));
}

async function build() {
  const messages = await checkedMessages(ROOT);
  const built = Object.fromEntries(
    await Promise.all(
      Object.entries(bundles(messages)).map(async ([name, options]) => [name, await esbuild.build(options)]),
    ),
  );
  const files = Object.values(built).flatMap((result) => result.outputFiles);
  const scripts = scriptsByModule(built.widget.metafile);

  const contentsOf = (url) => files.find((file) => file.path === join(DIST, "public", url)).contents;
  const firstView = new Set([...scripts["browser-entry"], ...scripts["post-robot"], ...scripts.upkeep]);
  const sizes = measure({
    "embed.js": [contentsOf("embed.js")],
    "first menu view": [...firstView].map(contentsOf),
  });
  if (!flags.watch) {
    for (const { name, size, budget } of sizes)
      console.log(`${name}: ${size / 1000} of ${budget / 1000} kB compressed`);
    // The budgets are for what ships, and React is only for comparing and debugging.
    if (!flags.react) enforce(sizes);
  }

  for (const folder of ["public", "sdk"]) await rm(join(DIST, folder), { recursive: true, force: true });
  for (const file of files) await emit(file.path, file.contents);
  for (const [name, svg] of await drawArt()) await emit(join(DIST, "public/art", name), svg);
  const sheet = (name) => files.find((file) => file.path === join(DIST, `${name}.css`)).text;
  const styles = { css: sheet("widget"), marketCss: sheet("market"), mapCss: sheet("map") };
  await emit(
    join(DIST, "assets.json"),
    JSON.stringify({ scripts, messageIds: messages.idsIn(built.widget.outputFiles), ...styles }),
  );
  const metafiles = Object.values(built).map((result) => result.metafile);
  await emit(join(DIST, "metafiles.json"), JSON.stringify(metafiles));
  await emit(join(DIST, "THIRD-PARTY-NOTICES.txt"), await thirdPartyNotices(ROOT, metafiles));
  await emit(
    join(DIST, "sdk/THIRD-PARTY-NOTICES.txt"),
    await thirdPartyNotices(ROOT, [built.package.metafile]),
  );
  await emit(join(DIST, "sdk/package.json"), sdkManifest(manifest));
  await emit(join(DIST, "coldframe-wordpress.zip"), await wordpressZip(ROOT));
  await emit(join(DIST, "console.html"), consolePage(built.console.metafile));
  await chmod(join(DIST, "cli.js"), 0o755);
  await writeDeclarations(ROOT, join(DIST, "sdk"));
}

/** Builds again on every change and restarts the demo server. */
async function develop() {
  let server;
  const restart = async () => {
    await build();
    if (server?.kill()) await once(server, "exit");
    const command = [join(DIST, "cli.js"), "serve", "--demo", ...serveArguments];
    server = spawn(process.execPath, command, { stdio: "inherit" });
  };
  let running = Promise.resolve();
  let timer;
  const schedule = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(restart).catch((error) => console.error(error.message));
    }, 80);
  };
  for (const folder of SOURCE_FOLDERS) watch(join(ROOT, folder), { recursive: true }, schedule);
  process.once("SIGTERM", () => {
    server?.kill();
    process.exit();
  });
  schedule();
}

try {
  await (flags.watch ? develop() : build());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
