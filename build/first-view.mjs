import { basename, dirname, posix, relative, resolve } from "node:path";

const WRAPPER = "?lazy";

/**
 * Keeps everything that `entry` imports in one file. esbuild makes a chunk for each set of entry points that share
 * a module, which cuts the first view into dozens of requests. So each lazy module is wrapped in one that also
 * imports the entry: then all of them share all of it.
 * @param {string} entry
 * @returns {import("esbuild").Plugin}
 */
export function firstViewInOneFile(entry) {
  return {
    name: "first-view-in-one-file",
    setup(build) {
      const entryPath = resolve(build.initialOptions.absWorkingDir, entry);
      build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir }) => {
        if (kind !== "dynamic-import") return;
        const found = await build.resolve(path, { importer, resolveDir, kind: "import-statement" });
        // The packages that load lazily are used through their default export, and our modules have none.
        const exported = path.startsWith(".") ? "*" : "{ default }";
        return { errors: found.errors, path: found.path, suffix: WRAPPER, pluginData: exported };
      });
      build.onLoad({ filter: /./ }, ({ path, suffix, pluginData: exported }) => {
        if (suffix !== WRAPPER) return;
        return {
          contents: `import ${JSON.stringify(entryPath)}; export ${exported} from "./${basename(path)}";`,
          resolveDir: dirname(path),
        };
      });
    },
  };
}

/**
 * esbuild keeps a module in one chunk, so the first view would carry every schema function that a lazy module uses.
 * This gives all but the protocol a copy of their own.
 * @type {import("esbuild").Plugin}
 */
export const valibotApart = {
  name: "valibot-apart",
  setup(build) {
    build.onResolve({ filter: /^valibot$/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (
        pluginData === "resolving" ||
        relative(build.initialOptions.absWorkingDir, importer).startsWith("sdk")
      )
        return;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: "resolving" });
      return { ...found, suffix: "?apart" };
    });
  },
};

/**
 * The scripts that each entry or lazy module of the widget needs, by the name of its source file.
 * @param {import("esbuild").Metafile} metafile
 * @returns {Record<string, string[]>}
 */
export function scriptsByModule({ outputs }) {
  const closure = (path, seen = new Set()) => {
    seen.add(path);
    for (const it of outputs[path].imports) {
      if (it.kind === "import-statement" && !seen.has(it.path)) closure(it.path, seen);
    }
    return seen;
  };
  const entries = Object.entries(outputs).filter(([, output]) => output.entryPoint);
  return Object.fromEntries(
    entries.map(([path, { entryPoint }]) => {
      const [own, ...shared] = [...closure(path)].map((script) => `/assets/${posix.basename(script)}`);
      return [
        entryPoint.includes("post-robot") ? "post-robot" : posix.parse(entryPoint).name,
        // The entry's own file is left with nothing but an import of the shared one.
        entryPoint.endsWith(WRAPPER) ? [own, ...shared] : shared,
      ];
    }),
  );
}
