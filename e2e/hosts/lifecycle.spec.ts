import { addFromCard, bagButton, checkOut, passAgeGate } from "../support/shopper.ts";
import { block, expect, test } from "./support.ts";

/** Counts the timers and observers that are running on the host. */
function countWork() {
  window.running = new Set();
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (work, wait, ...rest) => {
      const id = set(() => {
        if (kind === "Timeout") running.delete(id);
        work(...rest);
      }, wait);
      running.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => running.delete(id) && clear(id);
  }
  for (const { prototype } of [ResizeObserver, MutationObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...given) {
      running.add(this);
      observe.apply(this, given);
    };
    prototype.disconnect = function () {
      running.delete(this);
      disconnect.call(this);
    };
  }
}

async function leftovers(page) {
  const session = await page.context().newCDPSession(page);
  const found = [];
  for (const expression of ["window", "document"]) {
    const { result } = await session.send("Runtime.evaluate", { expression });
    const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    found.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return { listeners: found.sort(), running: await page.evaluate(() => running.size) };
}

test("twenty mounts, some cut short, leave one working menu with its bag and nothing else", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const { id } = await openShop();
  await page.addInitScript(countWork);
  await page.goto(site.page(`<main></main><script src="${server.origin}/embed.js"></script>`));
  await page.evaluate(async (storeId) => {
    window.mount = () => Coldframe.mount("main", { storeId, ageGate: false, floatingBag: true });
    const embed = mount();
    await embed.addToBag({ productId: 2 });
    embed.destroy();
  }, id);
  const afterOne = await leftovers(page);
  // All that stays is the tag's watch for placeholders, and the channel's two listeners.
  expect(afterOne.running).toBe(1);

  await page.evaluate(async () => {
    for (let round = 0; round < 20; round++) {
      const embed = mount();
      if (round % 7 === 0) await embed.ready;
      else if (round % 2) await new Promise((resolve) => setTimeout(resolve, round * 4));
      embed.destroy();
    }
  });
  expect(await leftovers(page)).toEqual(afterOne);
  await expect(page.locator("iframe, button")).toHaveCount(0);

  await page.evaluate(() => mount().openBag());
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
});

test("a container that is moved gets its options, route and bag back", async ({ page, host, menu }) => {
  await host.open({ body: (tag) => `<section>${tag}</section><aside></aside>` });
  await host.call("setOptions", { theme: { backgroundColor: "#102030" } });
  await host.call("navigate", "/menu/edible");
  await host.call("addToBag", { productId: 2 });
  await page.evaluate(() => {
    embed.on("ready", () => log.push({ name: "ready" }));
    document.querySelector("aside").append(document.querySelector("section"));
  });

  await expect.poll(() => host.messages("loadingEvent")).toHaveLength(2);
  await expect(menu.getByRole("heading", { level: 1 })).toHaveText(/Edible/);
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
  await expect(menu.locator("body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(page.locator("html")).toHaveCSS("overflow-y", "visible");
  await host.expectFitted();
  expect(await host.messages("ready")).toEqual([]);
});

test("a frame that reloads keeps its theme and its rules", async ({ host, menu }) => {
  await host.open({ attributes: `data-disable-shopping data-theme='{"colorScheme":"dark"}'` });
  await host.call("navigate", "/menu/edible");
  await host.frame().evaluate(() => setTimeout(() => location.reload()));
  await expect.poll(() => host.messages("loadingEvent")).toHaveLength(2);
  await expect(menu.locator(".card").getByRole("button")).toBeDisabled();
  expect(new URL(host.frame().url()).searchParams.get("theme")).toContain("dark");
  expect(host.route()).toBe("/menu/edible");
});

test("a host that is busy for 3 s and then 12 s connects, and a command takes effect once", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const { id } = await openShop();
  await page.goto(site.page(`<main></main><script src="${server.origin}/embed.js"></script>`));
  const events = await page.evaluate(async (storeId) => {
    const blockFor = async (ms) => {
      await new Promise((resolve) => setTimeout(resolve, 50));
      for (const end = Date.now() + ms; Date.now() < end; );
    };
    const seen = [];
    const embed = Coldframe.mount("main", { storeId, ageGate: false });
    embed.on("error", ({ code }) => seen.push(code));
    embed.on("analyticsEvent", ({ name }) => seen.push(name));
    await blockFor(3000);
    await embed.ready;
    await Promise.all([embed.addToBag({ productId: 2 }), blockFor(12_000)]);
    await embed.navigate("/menu/edible");
    return seen;
  }, id);
  expect(events).toEqual(["cartItemAdd"]);
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
});

test("a menu in a hidden tab has its height when it is shown 15 s later", async ({ page, host }) => {
  await page.clock.install();
  await host.open({ body: (tag) => `<section hidden>${tag}</section>` });
  await page.clock.runFor(15_000);
  await page.locator("section").evaluate((it) => it.removeAttribute("hidden"));
  await expect.poll(() => host.messages("resizeIFrame")).toHaveLength(1);
  await host.expectFitted();
  await expect(page.getByRole("status")).toHaveCount(0);
});

for (const [ending, end] of Object.entries({
  destroyed: () => embed.destroy(),
  removed: () => document.querySelector("section").remove(),
  hidden: () => document.querySelector("section").setAttribute("hidden", ""),
})) {
  test(`the page scrolls again when the menu is ${ending} with the bag open`, async ({ page, host }) => {
    await host.open({ body: (tag) => `<section>${tag}</section>${block(3000)}` });
    await page.locator("html").evaluate((it) => it.style.setProperty("overflow-y", "scroll"));
    await host.call("openBag");
    await expect(page.locator("html")).toHaveCSS("overflow-y", "hidden");
    await page.evaluate(end);
    await expect(page.locator("html")).toHaveAttribute("style", "overflow-y: scroll;");
    await page.mouse.wheel(0, 400);
    await expect.poll(host.scrollY).toBeGreaterThan(0);
  });
}

test("a guest orders when storage and cookies throw on both sides", async ({ page, host, menu }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(document, "cookie", { get, set: get });
  });
  await host.open({ gate: true, at: "?utm_source=flyer" });
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);
  expect(await host.shop.orders()).toHaveLength(1);
});

test("the bag outlives the frame's storage", async ({ page, host, menu }) => {
  await host.open();
  await addFromCard(menu, "Plum Drops");
  await expect.poll(async () => (await host.messages("bagChange")).at(-1).count).toBe(1);
  await host.frame().evaluate(() => localStorage.clear());
  await page.reload();
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
});
