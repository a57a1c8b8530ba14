/** The source is React; what ships is Preact. Vitest runs the same aliases. */
export const PREACT_ALIAS = {
  "react/jsx-runtime": "preact/jsx-runtime",
  "react/jsx-dev-runtime": "preact/jsx-runtime",
  "react-dom/client": "preact/compat/client",
  "react-dom/server": "preact/compat/server",
  "react-dom": "preact/compat",
  "use-sync-external-store/shim/index.js": "preact/compat",
  react: "preact/compat",
};
