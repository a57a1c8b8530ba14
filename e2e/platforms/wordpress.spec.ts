import { test as base, expect } from "../support/fixtures.ts";
import { passAgeGate } from "../support/shopper.ts";
import { expectCrawlable, expectOrderable, expectTextStaysText, PLUMS, stockStoreOne } from "./support.ts";
import { startWordPress } from "./wordpress-site.ts";

const test = base.extend({
  wordpress: [
    async ({ server }, use) => {
      const wordpress = await startWordPress(server.origin);
      const home = `${wordpress.origin}/menu/`;
      await stockStoreOne(server, home);
      const id = await wordpress.publish(
        "menu",
        '<!-- wp:coldframe/menu {"store":"1","analytics":"dataLayer"} /-->',
      );
      await use({ ...wordpress, home, id });
      await wordpress.dispose();
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

test("without scripts, a product's address has its tags, price and links, beside an SEO plugin", ({
  browser,
  wordpress,
}) => expectCrawlable(browser, wordpress.home));

test("with scripts it opens in the frame, and an order is one purchase", ({ page, wordpress }) =>
  expectOrderable(page, wordpress.home));

test("a route in the query leads to its own address", async ({ request, wordpress: { origin, home } }) => {
  const answer = await request.get(`${home}?coldframe=${PLUMS}&utm_source=a%26b`, { maxRedirects: 0 });
  expect([answer.status(), answer.headers().location]).toEqual([
    301,
    `${origin}/menu${PLUMS}?utm_source=a%26b`,
  ]);
});

test("a product's name is neither markup nor a shortcode", ({ page, wordpress }) =>
  expectTextStaysText(page, wordpress.home));

test("robots.txt names a sitemap of the products, and a real page under the menu stays one", async ({
  request,
  wordpress,
}) => {
  const { origin, home, id } = wordpress;
  // PHP's own server takes an address with an extension for a file.
  const text = async (path) => (await request.get(`${origin}/index.php${path}`)).text();
  expect(await text("?robots=1")).toContain(`Sitemap: ${home}sitemap.xml`);
  expect(await text("/menu/sitemap.xml")).toContain(`<loc>${origin}/menu${PLUMS}</loc>`);
  await wordpress.publish("faq", "Our own answers", { post_parent: id });
  expect(await (await request.get(`${home}faq/`)).text()).toContain("Our own answers");
  expect((await request.get(`${home}cart`)).headers()["x-robots-tag"]).toBe("noindex");
});

test("the shortcode is wide, takes no server from a post, and gives blocks", async ({
  page,
  menu,
  server,
  wordpress,
}) => {
  const codes =
    '[coldframe store="1" block="products" filter="brand=Fern&kind=vape" origin="http://localhost:1"]';
  await wordpress.publish("deals", codes);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${wordpress.origin}/deals/`);
  await passAgeGate(menu);
  await expect(menu.locator(".card h3")).toHaveText(["Citrus Cart"]);
  await expect(page.locator("iframe")).toHaveAttribute("src", new RegExp(`^${server.origin}/`));
  expect((await page.locator("iframe").boundingBox()).width).toBeGreaterThan(1100);
});

test("an owner adds the block in the editor", async ({ page, context, wordpress, problems }) => {
  const { origin } = wordpress;
  await context.route(
    (url) => url.hostname !== "localhost",
    (route) => route.abort(),
  );
  const id = await wordpress.publish("order", "");
  const form = { log: "owner", pwd: "owner-password" };
  await page.request.post(`${origin}/wp-login.php`, { form, maxRedirects: 0 });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${origin}/wp-admin/post.php?post=${id}&action=edit`);
  await page.getByRole("button", { name: "Close dialog" }).click();
  await page.getByRole("button", { name: "Toggle block inserter" }).click();
  await page.getByRole("searchbox").fill("Coldframe");
  await page.getByRole("option", { name: "Coldframe menu" }).click();
  await page.getByLabel("Its number").fill("1");
  await page.getByRole("button", { name: "Update" }).click();
  await expect(page.getByText("Page updated.").first()).toBeAttached();
  const html = await (await page.request.get(`${origin}/order${PLUMS}`)).text();
  expect(html).toContain('class="alignwide"');
  expect(html).toContain(`<link rel="canonical" href="${origin}/menu${PLUMS}">`);
  // The editor logs its own deprecations.
  problems.splice(0, Infinity, ...problems.filter((it) => it.startsWith("Uncaught")));
});

test("while the menu's server is down, pages still open, with what was last known", async ({
  request,
  server,
  wordpress,
}) => {
  const visit = async (route) => {
    const response = await request.get(`${wordpress.origin}/menu${route}`);
    return [response.status(), await response.text()];
  };
  await visit(PLUMS);
  await server.stop();
  expect(await visit(PLUMS), "from the cache").toEqual([200, expect.stringContaining("$18.00")]);
  await wordpress.php(`foreach ($wpdb->get_col("select option_name from wp_options where option_name rlike '^_transient_coldframe_.{32}'") as $name)
    update_option($name, ['at' => 1] + get_option($name));`);
  expect(await visit(PLUMS), "past its time").toEqual([200, expect.stringContaining("$18.00")]);
  expect(await visit("/products/1/harbor-fog")).toEqual([
    200,
    expect.stringContaining("If it does not appear"),
  ]);
  await server.start();
});
