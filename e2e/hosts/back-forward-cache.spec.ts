import { expect, test } from "./support.ts";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        // The headless shell has the cache only when asked.
        args: [...launchOptions.args, "--enable-bfcache"],
        ignoreDefaultArgs: ["--disable-back-forward-cache"],
      }),
    { scope: "worker" },
  ],
});

test("a page that comes back from the browser's cache responds, with the bag as it is now", async ({
  page,
  site,
  host,
}) => {
  await host.open({ body: (tag) => `<b data-coldframe-bag-count></b>${tag}` });
  await host.call("addToBag", { productId: 2 });
  // Playwright loses its hold on a restored page, so that page reports by itself.
  const report = new Promise((resolve) => site.onReport("/report", resolve));
  await page.evaluate(() =>
    addEventListener("pageshow", async ({ persisted }) => {
      await new Promise((resolve) => embed.on("bagChange", resolve));
      await embed.navigate("/menu/vape");
      const count = document.querySelector("b").textContent;
      fetch(`/report?${new URLSearchParams({ persisted, count, address: location.search })}`);
    }),
  );
  const addAndReturn =
    "<script>Coldframe.push((it) => it.get().addToBag({ productId: 3 }).then(() => history.back()))</script>";
  const other = site.page(addAndReturn + host.shop.tag(), { path: "/other" });
  await page.evaluate((address) => setTimeout(() => location.assign(address)), other);
  expect(await report).toEqual({ persisted: "true", count: "2", address: "?coldframe=/menu/vape" });
});
