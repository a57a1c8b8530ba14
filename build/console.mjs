import { basename } from "node:path";

const ENTRY = "server/console/app/main.tsx";

/**
 * The staff console. It shares no chunk with the widget, so it never weighs on a shopper.
 * @param {import("esbuild").BuildOptions} browser
 * @param {string} outdir
 * @returns {import("esbuild").BuildOptions}
 */
export function consoleBundle(browser, outdir) {
  return {
    ...browser,
    entryPoints: [ENTRY],
    format: "esm",
    splitting: true,
    loader: { ".png": "dataurl" },
    outdir,
    entryNames: "console-[hash]",
    chunkNames: "console-[name]-[hash]",
  };
}

/**
 * The one page behind every address under /console.
 * @param {import("esbuild").Metafile} metafile
 */
export function consolePage({ outputs }) {
  const [script, { cssBundle }] = Object.entries(outputs).find(([, output]) => output.entryPoint === ENTRY);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Coldframe</title>
<link rel="icon" href="/art/seedling-0.svg">
<link rel="stylesheet" href="/assets/${basename(cssBundle)}">
<script type="module" src="/assets/${basename(script)}"></script>
<body><noscript>The console needs JavaScript.</noscript></body>
</html>
`;
}
