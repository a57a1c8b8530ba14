import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Imports a generated till export through a built server while a shopper orders: node bench/import.mjs [ROWS] */

const ROWS = Number(process.argv[2] ?? 50_000);
const CATEGORIES = [
  ["Flower", "3.5g"],
  ["Pre-Rolls", "3x0.5g"],
  ["Gummies", "10pk 100mg"],
  ["Vape Carts", "1g"],
];
const DAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const CUSTOMER = {
  firstName: "Sam",
  lastName: "Shopper",
  email: "sam@example.com",
  phone: "3035550142",
  birthDate: "04/20/1990",
};

function exportAt(price) {
  const rows = Array.from({ length: ROWS }, (_, n) => {
    const [category, size] = CATEGORIES[n % CATEGORIES.length];
    return `${n},Brand ${n % 90} - Strain ${n} - ${size},${category},Brand ${n % 90},Hybrid,Sales Floor,20,${price},21.4 %,9`;
  });
  return ["SKU,Product,Category,Brand,Strain type,Room,Available,Price,THC,Cost", ...rows].join("\n");
}

const data = mkdtempSync(join(tmpdir(), "coldframe-bench-"));
function seed(document) {
  writeFileSync(join(data, "seed.json"), JSON.stringify(document));
  execFileSync(process.execPath, [
    "dist/cli.js",
    "import",
    join(data, "seed.json"),
    "--store",
    "1",
    "--data",
    data,
  ]);
}
const pickup_hours = DAYS.map((day) => ({ day, period: { from: "00:00", to: "00:00" } }));
seed({ store: { id: 1, name: "Bench", time_zone_identifier: "UTC", pickup_hours } });
seed([{ product_id: 1, name: "Papers", kind: "gear", price_each: 2 }]);

const server = spawn(
  process.execPath,
  ["dist/cli.js", "serve", "--port", "0", "--no-rate-limit", "--data", data],
  {
    stdio: ["ignore", "pipe", "inherit"],
  },
);
// Without its server the next call fails, and the folder is cleared away.
process.once("SIGTERM", () => server.kill());
let printed = "";
server.stdout.on("data", (text) => {
  printed += text;
});
let bearer = "";

async function call(path, body) {
  const response = await fetch(`${/serving at (\S+)/.exec(printed)[1]}/api/v1${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: path.startsWith("/staff") ? { Authorization: `Bearer ${bearer}` } : {},
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** Milliseconds that the slowest call of one order took. */
async function order() {
  let slowest = 0;
  const timed = async (path, body) => {
    const start = performance.now();
    const answer = await call(path, body);
    slowest = Math.max(slowest, performance.now() - start);
    return answer;
  };
  const { cart } = await timed("/cart_products", {
    store_id: 1,
    product: { product_id: 1, price_id: "each" },
  });
  const [slot] = (await timed("/stores/1/reservation_slots/pickup")).reservation_slots.slice(-1);
  const terms = { reservation_mode: "pickup", slot, payment_method: cart.payment_options[0] };
  await timed("/carts/checkout", {
    uuid: cart.uuid,
    customer: CUSTOMER,
    expected_total: cart.pos_cart.total,
    ...terms,
  });
  return slowest;
}

async function step(name, path, body) {
  const start = performance.now();
  let job = (await call(path, body)).import;
  const waits = [];
  while (job.status === "reading" || job.status === "applying") {
    waits.push(await order());
    await sleep(50);
    job = (await call(`/staff/stores/1/imports/${job.id}`)).import;
  }
  if (job.problem) throw new Error(job.problem.error);
  waits.sort((a, b) => a - b);
  const [median, slowest] = [waits[waits.length >> 1], waits.at(-1)].map(Math.round);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name}: ${seconds} s; ${waits.length} orders, slowest call ${slowest} ms, median ${median} ms`,
  );
  return job;
}

try {
  while (!printed.includes("#") && server.exitCode === null) await sleep(50);
  const owner = { email: "owner@example.com", name: "Owner", password: "a long bench password" };
  bearer = (await call("/staff/links/redeem", { token: /#(\S+)/.exec(printed)[1], ...owner })).token;
  for (const [name, price] of [
    ["first import", 30],
    ["every price changed", 31],
  ]) {
    const { id } = await step(`${name}, preview`, "/staff/stores/1/imports", exportAt(price));
    await step(`${name}, apply`, `/staff/stores/1/imports/${id}/apply`, "");
  }
} finally {
  if (server.kill()) await once(server, "exit");
  rmSync(data, { recursive: true });
}
