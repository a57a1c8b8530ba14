import { once } from "node:events";
import { createServer } from "node:http";

/** A shop's own website, on localhost and so on another site than the menu at 127.0.0.1. */
export async function startSite() {
  const files = new Map();
  const reports = new Map();
  const http = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://site");
    reports.get(pathname)?.(Object.fromEntries(searchParams));
    const file = files.get(pathname);
    response.writeHead(file ? 200 : 404, file?.headers);
    response.end(file?.body);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  const origin = `http://localhost:${http.address().port}`;

  /** Publishes a file and returns its address. */
  const file = (path, body, type, headers = {}) => {
    files.set(path, { body, headers: { "Content-Type": `${type}; charset=utf-8`, ...headers } });
    return origin + path;
  };
  file("/site.css", "body { margin: 0; font: 16px sans-serif }", "text/css");

  return {
    origin,
    file,
    /** Hears the query of each request for `path`. */
    onReport: (path, listener) => reports.set(path, listener),
    /** Publishes a page around `body` and returns its address. */
    page: (body, { path = "/", head = "", headers } = {}) =>
      file(
        path,
        `<!doctype html><html lang="en"><head><title>A shop</title><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <link rel="stylesheet" href="/site.css">${head}</head><body>${body}</body></html>`,
        "text/html",
        headers,
      ),
    async close() {
      http.closeAllConnections();
      await once(http.close(), "close");
    },
  };
}
