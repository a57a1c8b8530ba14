import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, test } from "../support/fixtures.ts";
import { addFromCard, checkOut, passAgeGate } from "../support/shopper.ts";
import { importRecords, ordersOf } from "./support.ts";

test("a shop's own domain shows its branding, and takes an order", async ({
  page,
  server,
  site,
  openShop,
}) => {
  const shop = await openShop();
  const domain = `shop-${shop.id}.localhost`;
  const address = `http://${domain}:${server.port}`;
  expect((await page.goto(address)).status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("Partner Config Not Found!");

  const logo_url = site.file(
    "/logo.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "image/svg+xml",
  );
  const font = {
    fontFamily: "Shop Sans",
    url: site.file("/font.css", ".header { word-spacing: 3px }", "text/css"),
  };
  const theme = { navigationColor: "#102030", colorScheme: "dark", font };
  const home_url = site.page(`<a href="${address}?utm_source=flyer">Order online</a>`);
  await importRecords(server, {
    partner_config: { id: shop.id, store_id: shop.id, domain, name: "Own Brand", logo_url, theme, home_url },
  });
  await page.goto(home_url);
  await page.getByRole("link", { name: "Order online" }).click();
  await passAgeGate(page);
  await expect(page.getByRole("banner")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("banner")).toHaveCSS("word-spacing", "3px");
  await expect(page.getByRole("link", { name: "Own Brand" }).locator("img")).toHaveJSProperty(
    "naturalWidth",
    9,
  );

  await addFromCard(page, "Plum Drops");
  await checkOut(page);
  expect(await ordersOf(server, shop)).toEqual(["whiteLabel: 1 of 2"]);
  const { attribution } = await server.db
    .selectFrom("reservations")
    .select("attribution")
    .where("store_id", "=", shop.id)
    .executeTakeFirstOrThrow();
  expect(JSON.parse(attribution)).toMatchObject({ utm_source: "flyer", referrer: `${site.origin}/` });
  await page.getByRole("link", { name: "Main site" }).click();
  await expect(page).toHaveURL(home_url);
});

test("a shop that forwards one path of its site needs to forward nothing else", async ({
  page,
  server,
  openShop,
}) => {
  const shop = await openShop();
  const path = `/order-${shop.id}`;
  await importRecords(server, { partner_config: { id: shop.id, store_id: shop.id, path } });
  const strays = [];
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith(path)) return outgoing.writeHead(404).end(strays.push(url) && "");
    const answered = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(server.origin + url, { method, headers }, answered));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");

  try {
    await page.goto(`http://localhost:${proxy.address().port}${path}`);
    await passAgeGate(page);
    await page.getByRole("link", { name: "Citrus Cart" }).click();
    await expect(page).toHaveURL(new RegExp(`${path}/products/3/`));
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Citrus Cart");
    await page.goBack();
    await addFromCard(page, "Plum Drops");
    await checkOut(page);
    expect([await ordersOf(server, shop), strays]).toEqual([["whiteLabel: 1 of 2"], []]);
  } finally {
    proxy.close().closeAllConnections();
  }
});
