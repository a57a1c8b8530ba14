import * as v from "valibot";
import { Program } from "../../core/model/rewards.ts";
import { writeProgram } from "../../server/features/rewards/programs.ts";
import { aSpecial, forGroup } from "../../tests/support/builders.ts";
import { anEmail, button, expect, fillSignUp, signUpInFrame, test } from "../accounts/support.ts";
import { openBag } from "../checkout/support.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { fillCheckout, placeOrder, startCheckout } from "../support/shopper.ts";
import { LONG_PRODUCT, SHOP, servePhotos, shopWith } from "./shop.ts";
import { framed, pressing, titled, tour } from "./tour.ts";

const DETAILS = { "First name": "Sam", "Last name": "Shopper", "Date of birth": "04201990" };

test.beforeEach(({ page }) => servePhotos(page));

test("signing in", async ({ visit, page, context, menu, oidc }) => {
  await visit({ ...SHOP, add: [] });
  const dialog = menu.getByRole("dialog");
  const app = framed(page);
  // A provider that cuts the popup off from its opener leaves both windows waiting.
  oidc.claims = { sub: anEmail(), email: anEmail(), email_verified: true };
  oidc.service.once("beforeAuthorizeRedirect", (_, request) =>
    request.res.set({ "Cross-Origin-Opener-Policy": "same-origin" }),
  );
  const tryGoogle = async () => {
    const [popup] = await Promise.all([context.waitForEvent("page"), pressing(menu, "with Google")()]);
    await titled(popup, "One more step").waitFor();
    await expectAccessible(popup, { name: "popup code" });
    await popup.close();
  };
  const register = async () => {
    await pressing(menu, "Close")();
    await app.go("/about");
    await titled(menu, "Sign in").waitFor({ state: "detached" });
    await fillSignUp(menu, anEmail());
  };
  await tour(app, [
    ["sign-in prompt", "/profile", "Please sign in"],
    ["reset password page", "/reset-password", "Ask for a new link"],
    ["sign-in page", "/login", menu.getByLabel("Password")],
    ["sign-in", () => app.go("/about").then(pressing(menu.locator("header"), "Sign in")), dialog],
    ["forgot password", pressing(dialog, "Forgot"), "Back to sign in"],
    ["sign-up errors", pressing(dialog, "Back to sign in", "Create account", "Sign up"), "the red errors"],
    ["popup wait", tryGoogle, "Continue in the Google window"],
    ["verification code", register, "We emailed a code"],
  ]);
});

test("the profile", async ({ visit, page, menu }) => {
  await visit({ ...SHOP, add: [] });
  await signUpInFrame(menu, `samantha.alexandra.featherstonehaugh.${anEmail()}`);
  const app = framed(page);
  await tour(app, [
    ["reservations empty", "/profile/reservations", titled(menu, "Reservations")],
    ["edit profile", "/profile/edit", "Nickname"],
    ["identification", "/profile/identification", "Government ID"],
    ["password", "/profile/password", "Current password"],
    ["settings", () => app.go("/settings").then(pressing(menu, "Delete my account")), "Keep my account"],
    ["contact us", "/profile/contactUs", titled(menu, "Contact us")],
    ["profile", "/profile", "Track or order again"],
    ["sign out", pressing(menu, "Sign out"), "Sign out?"],
  ]);
});

test("past orders and reviews", async ({ visit, page, menu, staff }) => {
  const shop = await visit({ ...SHOP, add: [LONG_PRODUCT, "Plum Drops"] });
  await signUpInFrame(menu);
  await startCheckout(menu);
  await fillCheckout(menu, DETAILS);
  await placeOrder(menu);
  const [order] = await shop.orders();
  const app = framed(page);
  const reviewOrder = async () => {
    await app.go("/reviews");
    await pressing(menu, "Review your last order")();
  };
  const post = async () => {
    await menu.getByRole("radio", { name: "4 stars" }).check();
    await menu.getByLabel("Your review").fill(`Kind and quick. ${"Very".repeat(20)} good.`);
    await pressing(menu, "Post review")();
  };
  for (const status of ["ready_for_pickup", "completed"]) await staff.move(order, status);
  await tour(app, [
    ["reservations", "/profile/reservations", titled(menu, "Reservations")],
    ["reservation", `/profile/reservations/${order.id}`, titled(menu, `Order #${order.id}`)],
    ["reservation store", `/profile/reservations/${order.id}/store`, titled(menu, "Store")],
    ["order review", reviewOrder, "How was your order?"],
    ["reviews", post, menu.locator(".review")],
    ["product review", "/products/6/long/reviews/new", button(menu, "Relaxed")],
    ["product reviews", post, "1 review so far"],
  ]);
});

test("rewards and group discounts", async ({ visit, page, menu, server, fromMail }) => {
  const specials = [aSpecial({ title: "Veterans save 10%", ...forGroup("veteran") })];
  const shop = await visit(shopWith({ crm_integration: { crm_provider: "built_in" } }, { specials }));
  const rewards = [
    { id: "five", name: "$5 off", point_value: 100, type: "dollar_amount", dollar_amount: 500 },
    { id: "half", name: "Half off", point_value: 400, type: "percent", percent: 50 },
    { id: "tray", name: "A walnut rolling tray, engraved with your name", point_value: 50, type: "in_store" },
  ];
  await writeProgram(server.db, {
    ...v.parse(Program, { joining_points: 150, rewards }),
    store_id: shop.id,
    provider: "built_in",
    alpineiq_uid: null,
    alpineiq_key: null,
  });
  const email = await signUpInFrame(menu);
  const bag = await openBag(menu);
  const join = async () => {
    await pressing(bag, "Store rewards")();
    await expect(button(bag, "Join rewards")).toBeInViewport();
  };
  const redeem = async () => {
    await bag.getByLabel("4-digit code").fill(await fromMail(email, /code is (\d{4})\b/));
    await pressing(bag, "Verify", "Redeem $5 off")();
  };
  const claim = async () => {
    await pressing(bag, "Group discount")();
    await bag.getByRole("radio", { name: "Veterans save 10%" }).check();
  };
  const app = framed(page);
  await tour(app, [
    ["rewards join", join, "You start with 150 pts."],
    ["rewards code", pressing(bag, "Join rewards", "Unlock rewards"), bag.getByLabel("4-digit code")],
    ["rewards", redeem, button(bag, "Remove $5 off")],
    ["group discount", claim, "ID required for discount"],
    ["reward balance", () => pressing(bag, "Close")().then(() => app.go("/profile/rewards")), "For joining"],
  ]);
});
