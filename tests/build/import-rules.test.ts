import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

// esbuild drops imports of types, which may point anywhere.
const metafiles = JSON.parse(readFileSync(`${process.env.COLDFRAME_DIST ?? "dist"}/metafiles.json`, "utf8"));

const nameOf = (path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? path;

const IMPORTS = metafiles
  .flatMap(({ inputs }) => Object.entries(inputs))
  // The build's wrapper around a lazy module is not source.
  .filter(([from]) => !from.includes("node_modules/") && !from.endsWith("?lazy"))
  .flatMap(([from, { imports }]) =>
    imports
      .filter(({ path, external }) => path !== "<runtime>" && !(external && path.startsWith(".")))
      .map(({ path }) => ({ from, to: nameOf(path.replace("?lazy", "")) })),
  );

const OURS = /^(core|client|sdk|widget|server|demo-host)\//;
const WIDGET_OUTSIDE = /^(core\/|client\/|sdk\/(protocol\/|channel\.ts))/;

const onlyOurs = (allowed) => (to) => !OURS.test(to) || allowed.test(to);
const never = (banned) => (to) => !banned.test(to);

/** [whose imports, what they may be] */
const RULES = {
  "core and client need only core, valibot, time zones, geometry and message formats": [
    /^(core|client)\//,
    (to) => /^(core\/|valibot$|temporal-polyfill|@turf\/|icu-minify)/.test(to),
  ],
  "the SDK needs only post-robot, valibot and the host's React": [
    /^sdk\//,
    (to) => /^(sdk\/|valibot$|build\/post-robot|post-robot$|react(\/jsx-runtime)?$)/.test(to),
  ],
  "only the channel touches post-robot": [/^(?!sdk\/channel\.ts|build\/)/, never(/post-robot/)],
  "the widget takes core, client and the protocol": [
    /^widget\//,
    (to) => to.startsWith("widget/") || onlyOurs(WIDGET_OUTSIDE)(to),
  ],
  "features know nothing of the app": [/^widget\/features\//, never(/^widget\/app\//)],
  "state knows nothing of screens": [/^widget\/state\//, never(/^widget\/(app|features|ui)\//)],
  "api and host know nothing of state": [/^widget\/(api|host)\//, never(/^widget\/(app|features|state)\//)],
  "ui and dom stand alone": [/^widget\/(ui|dom)\//, never(/^widget\/(app|features|state|api|host)\//)],
  "the server takes core and the widget's render entry": [
    /^server\/(?!console\/)/,
    onlyOurs(/^(server\/(?!console\/)|core\/|widget\/app\/server-entry\.tsx)/),
  ],
  "the console takes core, client and the widget's ui, and reaches the server over HTTP only": [
    /^server\/console\//,
    onlyOurs(/^(server\/console\/|core\/|client\/|widget\/ui\/)/),
  ],
  "the demo host takes nothing but the built SDK": [/^demo-host\//, (to) => to.startsWith("demo-host/")],
};

describe("imports point one way", () => {
  test.each(Object.entries(RULES))("%s", (_name, [whose, isAllowed]) => {
    const imports = IMPORTS.filter(({ from }) => whose.test(from));
    expect(imports).not.toHaveLength(0);
    expect(imports.filter(({ to }) => !isAllowed(to))).toEqual([]);
  });
});
