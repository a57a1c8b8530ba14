import { writeFileSync } from "node:fs";
import { join } from "node:path";

export const LOCAL = ["http://localhost:*"];

/** Loads partner records as an operator of the server would. */
export async function importRecords(server, records) {
  const file = join(server.dataDir, "partners.json");
  writeFileSync(file, JSON.stringify(records));
  await server.command("import", file);
}

export function tagFor(server, attributes) {
  return `<script async src="${server.origin}/embed.js" ${attributes}></script>`;
}

/** A page whose script mounts `window.embed`, keeps what it hears in `window.heard`, and then runs `more`. */
export function mountingPage(server, options, more = "") {
  return `<div id="menu"></div><script src="${server.origin}/embed.js"></script><script>
    window.heard = [];
    window.embed = Coldframe.mount("#menu", ${JSON.stringify({ ageGate: false, ...options })});
    embed.on("message", (message) => message.direction === "in" && heard.push(message));
    ${more}
  </script>`;
}

export function heard(page, name) {
  return page.evaluate((name) => heard.filter((it) => it.name === name).map((it) => it.payload), name);
}

/** Every line that the store has sold, with the mode that sold it. */
export async function ordersOf(server, shop) {
  const lines = await server.db
    .selectFrom("reservations")
    .innerJoin("carts", "carts.id", "reservations.cart_id")
    .innerJoin("reservation_lines", "reservation_lines.reservation_id", "reservations.id")
    .select(["carts.app_mode as mode", "product_id as product", "count"])
    .where("reservations.store_id", "=", shop.id)
    .orderBy("product_id")
    .execute();
  return lines.map(({ mode, product, count }) => `${mode}: ${count} of ${product}`);
}
