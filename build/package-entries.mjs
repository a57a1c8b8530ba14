import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** The sources whose types the entries expose. They import no others. */
const PUBLIC_SOURCES = ["sdk/index.ts", "sdk/react.tsx", "sdk/mount.ts", "sdk/types.ts"];

/**
 * `coldframe/sdk` and `coldframe/react`. Split, so that post-robot loads on first use and never on a server.
 * @param {import("esbuild").BuildOptions} browser
 * @param {string} outdir
 * @returns {import("esbuild").BuildOptions}
 */
export function packageEntries(browser, outdir) {
  return {
    ...browser,
    entryPoints: ["sdk/index.ts", "sdk/react.tsx"],
    format: "esm",
    splitting: true,
    minify: false,
    alias: {},
    external: ["react", "react/jsx-runtime"],
    // Lets a React Server Component render the menu.
    banner: { js: '"use client";' },
    outdir,
  };
}

/**
 * @param {string} root
 * @param {string} outdir
 */
export async function writeDeclarations(root, outdir) {
  const flags = "--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve --jsx react-jsx";
  await promisify(execFile)(
    process.execPath,
    [TSC, ...flags.split(" "), "--outDir", outdir, ...PUBLIC_SOURCES],
    {
      cwd: root,
    },
  );
}
