import { randomUUID } from "node:crypto";
import { addFromCard, bagButton, passAgeGate } from "../support/shopper.ts";
import { anEmail, button, expect, profileLink, refuseStorage, test, userOf } from "./support.ts";

const OWN_WINDOWS_ONLY = { "Cross-Origin-Opener-Policy": "same-origin" };

test.beforeEach(({ oidc }) => {
  oidc.claims = { sub: randomUUID(), email: anEmail(), email_verified: true };
});

async function choose(menu, provider) {
  await button(menu, "Sign in").click();
  await button(menu, `Continue with ${provider}`).click();
}

async function expectSignedInWithBag(menu) {
  await expect(menu.getByRole("dialog")).toHaveCount(0);
  await expect(profileLink(menu)).toBeVisible();
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
}

async function copyCode(popup, menu) {
  await menu.getByLabel("6-digit code").fill(await popup.locator("strong").textContent());
  await button(menu, "Verify").click();
}

for (const provider of ["Google", "Apple"]) {
  test(`${provider} signs in through a popup that closes itself, with storage refused`, async ({
    visit,
    page,
    context,
    menu,
    oidc,
    server,
  }) => {
    await refuseStorage(page);
    const shop = await visit();
    await choose(menu, provider);
    await expectSignedInWithBag(menu);
    await expect.poll(() => context.pages().length).toBe(1);
    expect(await userOf(server, oidc.claims.email)).toMatchObject({
      app_mode_at_registration: "embedded",
      store_id_at_registration: shop.id,
    });
  });
}

test("a host's opener policy cuts the popup off, and its code finishes the sign-in", async ({
  page,
  context,
  site,
  menu,
  openShop,
}) => {
  await page.goto(
    site.page(`<main><h1>Menu</h1>${(await openShop()).tag()}</main>`, { headers: OWN_WINDOWS_ONLY }),
  );
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");
  const [popup] = await Promise.all([context.waitForEvent("page"), choose(menu, "Google")]);
  await expect(popup.getByRole("heading", { name: "One more step" })).toBeVisible();
  expect(await popup.evaluate(() => opener)).toBeNull();
  await copyCode(popup, menu);
  await expectSignedInWithBag(menu);
});

test("so does the provider's", async ({ visit, context, menu, oidc }) => {
  await visit();
  oidc.service.once("beforeAuthorizeRedirect", (_, request) => request.res.set(OWN_WINDOWS_ONLY));
  const [popup] = await Promise.all([context.waitForEvent("page"), choose(menu, "Google")]);
  await expect(popup.getByRole("heading", { name: "One more step" })).toBeVisible();
  expect(await popup.evaluate(() => opener)).toBeNull();
  await copyCode(popup, menu);
  await expectSignedInWithBag(menu);
});

test("a blocked popup can be tried again", async ({ visit, menu }) => {
  await visit();
  await menu.locator("body").evaluate(() => {
    const allowed = window.open;
    window.open = () => {
      window.open = allowed;
      return null;
    };
  });
  await choose(menu, "Google");
  await expect(menu.getByText("Allow pop-ups")).toBeVisible();
  await button(menu, "Try again").click();
  await expectSignedInWithBag(menu);
});

test("cancelling is quiet, and a failure says so", async ({ visit, context, menu, oidc }) => {
  await visit();
  oidc.service.once("beforeAuthorizeRedirect", ({ url }) => url.searchParams.set("error", "access_denied"));
  await Promise.all([context.waitForEvent("page"), choose(menu, "Apple")]);
  await expect(menu.getByRole("dialog", { name: "Sign in", exact: true })).toBeVisible();
  await expect(menu.getByRole("dialog").getByRole("alert")).toHaveCount(0);
  oidc.claims.nonce = "another";
  await button(menu, "Continue with Apple").click();
  await expect(menu.getByRole("dialog").getByRole("alert")).toHaveText("Apple login failed");
});
