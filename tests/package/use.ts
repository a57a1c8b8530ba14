import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { apiClient } from "../support/api-client.ts";
import { USER_ENV } from "./install.ts";

/** Serves on a free port until the test ends. Answers with the output up to the line that matches `ready`. */
export async function serve(cwd, command, args, ready) {
  // In a group of its own, since npm starts the server through a shell that passes on no signal.
  const server = spawn(command, [...args, "--port", "0"], { cwd, env: USER_ENV, detached: true });
  const closed = once(server, "close");
  onTestFinished(async () => {
    if (server.exitCode === null) process.kill(-server.pid);
    await closed;
  });
  let output = "";
  server.stderr.on("data", (text) => {
    output += text;
  });
  for await (const line of createInterface(server.stdout)) {
    output += `${line}\n`;
    if (!ready.test(line)) continue;
    server.stdout.resume();
    return output;
  }
  await closed;
  throw new Error(`The server ended before it listened:\n${output}`);
}

/** What a command that must fail writes to standard error. */
export function failureOf(cwd, command, args) {
  const { status, stderr } = spawnSync(command, args, { cwd, env: USER_ENV, encoding: "utf8" });
  expect(status).toBe(1);
  return stderr;
}

export async function download(url) {
  const response = await fetch(url);
  expect(response.status, `${url}`).toBe(200);
  return response.text();
}

export async function expectDemoToWork(cwd, command, args) {
  const output = await serve(cwd, command, args, /demo shop: /);
  const [, menu] = /serving at (\S+)/.exec(output);
  const [, shop] = /demo shop: (\S+)/.exec(output);
  expect(await download(shop)).toContain("/embed.js");
  expect(await download(`${menu}/embed.js`)).toContain("Coldframe");
  for (const page of ["/embed/stores/1/menu", "/console"]) {
    const files = (await download(menu + page)).match(/\/(assets|art)\/[\w.-]+\.(js|css|svg)\b/g);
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
}
