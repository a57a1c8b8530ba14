import { addFromCard, bagButton, passAgeGate } from "../support/shopper.ts";
import { expect, LONG_MENU, test } from "./support.ts";

/** The wire format, written out by hand. Cached SDKs speak it, so a change that breaks these tests breaks sites. */
const WIRE = `<script>
  const post = (target, name, data) => target.postMessage(JSON.stringify({ __coldframe_channel__: [
    { id: Math.random() + "", hash: name, origin, type: "postrobot_message_request", name, data, fireAndForget: true },
  ] }), "*");
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(...(JSON.parse(data).__coldframe_channel__ ?? [])));
</script>`;

const heardBy = (frame, name) =>
  frame.evaluate((wanted) => heard.filter((it) => it.name === wanted).map((it) => it.data), name);

test("an SDK that knows only the least of version 1 works with today's frame", async ({
  page,
  site,
  openShop,
  menu,
}) => {
  const shop = await openShop();
  await page.goto(
    site.page(
      `${WIRE}<iframe name="coldframe:${site.origin}" src="${shop.url}/menu" width="390" height="800"></iframe>`,
    ),
  );
  await expect.poll(() => heardBy(page, "handshake")).toContainEqual({ version: expect.any(Number) });
  expect(await heardBy(page, "loadingEvent")).toEqual([]);

  await page.evaluate(() => {
    post(frames[0], "initEmbeddedOptions", { theme: { backgroundColor: "#102030" }, fromLater: 1 });
    post(frames[0], "somethingLater", {});
    for (let repeat = 0; repeat < 2; repeat++)
      post(frames[0], "addToBag", { id: 1, input: { productId: 2 } });
    post(frames[0], "navigate", { id: 2, input: "/menu/vape" });
  });
  await expect.poll(() => heardBy(page, "commandResult")).toEqual([{ id: 1 }, { id: 2 }]);
  expect(await heardBy(page, "loadingEvent")).toEqual([{ name: "embeddedAppLoaded" }]);
  expect(await heardBy(page, "resizeIFrame")).toContainEqual({ height: expect.any(Number) });
  await passAgeGate(menu);
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
  await expect(menu.locator("body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
});

test("today's SDK works with a later frame that says more", async ({ page, host, server }) => {
  const body = `${WIRE}<script>
    post(parent, "handshake", { version: 99, features: ["later"] });
    post(parent, "somethingLater", { a: 1 });
    post(parent, "resizeIFrame", { height: "wrong" });
    post(parent, "resizeIFrame", { height: 321, width: 5 });
    post(parent, "loadingEvent", { name: "embeddedAppLoaded", build: 7 });
  </script>`;
  await page.route(`${server.origin}/embed/**`, (route) => route.fulfill({ contentType: "text/html", body }));
  await host.open();
  await expect(page.locator("iframe")).toHaveCSS("height", "321px");
  await expect.poll(() => heardBy(host.frame(), "initEmbeddedOptions")).toMatchObject([{ version: 1 }]);
});

test("two stores keep their own heights, bags, events and addresses, and a third frame's junk does nothing", async ({
  page,
  site,
  host,
  openShop,
}) => {
  const second = await openShop({ products: LONG_MENU, store: { name: "Second Shop" } });
  const junk = site.page(WIRE, { path: "/junk" });
  await host.open({
    body: (tag) => `<section id="a">${tag.replace("async", "")}</section>
      <section id="b">${second.tag('data-age-gate="false" data-route="/products"').replace("async", "")}</section>
      <iframe id="junk" src="${junk}"></iframe><i data-coldframe-bag-count data-coldframe-for="#b"></i>`,
  });
  const [a, b] = ["#a", "#b"].map((id) => page.frameLocator(`${id} iframe`));
  await page.evaluate(() => Coldframe.get("#b").addToBag({ productId: 3, count: 2 }));
  await host.call("openBag");
  await expect(a.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => Coldframe.get("#b").navigate("/menu/edible"));
  await expect(page.locator("html")).toHaveCSS("overflow-y", "hidden");
  await host.call("navigate", "/menu/vape");
  await expect(page.locator("html")).toHaveCSS("overflow-y", "visible");
  await expect(a.getByRole("heading", { level: 1 })).toHaveText(/Vape/);
  await host.expectFitted();
  const heights = () => page.locator("section iframe").evaluateAll((all) => all.map((it) => it.offsetHeight));
  await expect.poll(async () => (await heights())[1]).toBeGreaterThan(3000);
  const [before, address] = [await heights(), page.url()];
  expect(before[0]).toBeLessThan(1500);
  expect(address).toBe(`${host.url}?coldframe-embedded-${second.id}=/menu/edible&coldframe=/menu/vape`);

  await page.frame({ url: junk }).evaluate(() => {
    for (const target of [parent, parent.frames[0], parent.frames[1]]) {
      for (const data of [
        null,
        7,
        "{",
        '{"__coldframe_channel__":[{}]}',
        { messageType: "resizeIFrame", payload: { height: 1 } },
      ])
        target.postMessage(data, "*");
      post(target, "resizeIFrame", { height: 1 });
      post(target, "navigation", { path: "/cart", action: "push" });
      post(target, "addToBag", { id: 900, input: { productId: 2 } });
    }
  });
  await addFromCard(a, "Citrus Cart");
  await expect(bagButton(a)).toHaveAccessibleName("Bag, 1 item");
  await expect(bagButton(b)).toHaveAccessibleName("Bag, 2 items");
  await expect(page.locator("i")).toHaveText("2");
  expect(await host.messages("analyticsEvent")).toHaveLength(1);
  expect(await host.messages("resizeIFrame")).not.toContainEqual({ height: 1 });
  expect(page.url()).toBe(address);
  expect(await heardBy(page.frame({ url: junk }), "commandResult")).toEqual([]);
});

test("the SDK stops listening to its own frame once that is at another origin", async ({
  page,
  site,
  host,
}) => {
  await host.open();
  const stranger = site.page(
    `${WIRE}<script>post(parent, "handshake", { version: 1 }); post(parent, "resizeIFrame", { height: 1 });
    parent.postMessage("done", "*")</script>`,
    { path: "/stranger" },
  );
  await page.evaluate((address) => {
    document.querySelector("iframe").src = address;
    return new Promise((resolve) =>
      addEventListener("message", ({ data }) => data === "done" && setTimeout(resolve, 100)),
    );
  }, stranger);
  expect(await host.messages("resizeIFrame")).not.toContainEqual({ height: 1 });
  expect(await page.frame({ url: stranger }).evaluate(() => heard)).toEqual([]);
});

test("a frame obeys no parent whose origin is not the one that it was given", async ({
  page,
  site,
  openShop,
  menu,
  problems,
}) => {
  const shop = await openShop();
  await page.goto(
    site.page(
      `${WIRE}<iframe name="coldframe:http://localhost:1" src="${shop.url}/menu" width="390" height="800"></iframe>`,
    ),
  );
  await expect(menu.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => {
    post(frames[0], "initEmbeddedOptions", { hostHasAgeGate: true });
    post(frames[0], "addToBag", { id: 1, input: { productId: 2 } });
  });
  await passAgeGate(menu);
  await addFromCard(menu, "Citrus Cart");
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
  expect(await page.evaluate(() => heard)).toEqual([]);
  await page.close();
  // The browser's own refusals to deliver the handshake.
  expect(problems.splice(0).filter((line) => !/target origin provided/.test(line))).toEqual([]);
});
