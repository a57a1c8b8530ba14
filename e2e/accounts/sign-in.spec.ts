import { hold, openBag } from "../checkout/support.ts";
import { addFromCard, bagButton, fillCheckout, placeOrder, startCheckout } from "../support/shopper.ts";
import {
  anEmail,
  button,
  expect,
  fillSignIn,
  fillSignUp,
  PASSWORD,
  profileLink,
  refuseStorage,
  signOut,
  signUpInFrame,
  test,
  userOf,
} from "./support.ts";

test("with cookies and storage refused, a guest registers, verifies, orders and reviews", async ({
  visit,
  page,
  menu,
  fromMail,
  server,
}) => {
  await refuseStorage(page);
  const shop = await visit();
  const email = anEmail();
  await fillSignUp(menu, email);
  const dialog = menu.getByRole("dialog", { name: "Verify your identity" });
  await expect(dialog.getByText("We emailed a code to s•••@example.com")).toBeVisible();
  const code = await fromMail(email, /code is (\d{6})/);
  await dialog.getByLabel("6-digit code").fill(code === "000000" ? "000001" : "000000");
  await button(dialog, "Verify").click();
  await expect(dialog.getByRole("alert")).toContainText("not right");
  await dialog.getByLabel("6-digit code").fill(code);
  await button(dialog, "Verify").click();
  await expect(dialog).toHaveCount(0);

  await startCheckout(menu);
  await fillCheckout(menu, { "First name": "Sam", "Last name": "Shopper", "Date of birth": "04201990" });
  await placeOrder(menu);
  await expect(profileLink(menu)).toHaveAccessibleName("Profile, 1 in progress");
  const user = await userOf(server, email);
  expect(user).toMatchObject({
    first_name: "Sam",
    store_id_at_registration: shop.id,
    email_verified_at: expect.any(Number),
  });
  expect(await shop.orders()).toMatchObject([{ user_id: user.id, email, phone: "3035550142" }]);

  await server.db
    .updateTable("reservations")
    .set({ status: "completed" })
    .where("user_id", "=", user.id)
    .execute();
  await page.evaluate(() => Coldframe.get().navigate("/reviews"));
  await menu.getByRole("link", { name: "Plum Drops" }).click();
  await menu.getByRole("radio", { name: "4 stars" }).check();
  await menu.getByLabel("Your review").fill("Tart and good");
  await button(menu, "Post review").click();
  await expect(menu.locator(".review")).toContainText("Tart and good");
});

test("the sign-up form names each mistake, and leads a known address to sign-in", async ({ visit, menu }) => {
  await visit({ add: [] });
  const email = await signUpInFrame(menu);
  await signOut(menu);
  await fillSignUp(menu, "sam@");
  const dialog = menu.getByRole("dialog");
  await dialog.getByLabel("Password").fill("short");
  await button(dialog, "Sign up").click();
  await expect(dialog.getByRole("alert")).toHaveText([
    "Please enter a valid email address.",
    "Must be at least 10 characters",
    "Please check the red errors above.",
  ]);
  await expect(dialog.getByLabel("Phone")).toHaveValue("(303) 555-0142");
  await dialog.getByLabel("Email").fill(email);
  await dialog.getByLabel("Password").fill(PASSWORD);
  await button(dialog, "Sign up").click();
  await expect(dialog.getByText("This email is already taken.")).toBeVisible();
  await button(dialog.locator("form"), "Sign in").click();
  await expect(dialog.getByLabel("Email")).toHaveValue(email);
  await fillSignIn(dialog, email, "not the password");
  await expect(dialog.getByRole("alert")).toHaveText("That email and password do not match.");
  await fillSignIn(dialog, email);
  await expect(profileLink(menu)).toBeVisible();
});

test("a password is reset from a real email, which signs the old session out", async ({
  visit,
  page,
  context,
  menu,
  fromMail,
}) => {
  const shop = await visit();
  const email = await signUpInFrame(menu);
  const tab = await context.newPage();
  await tab.goto(`${shop.url}/forgot-password?skipgate=1`);
  await tab.getByLabel("Email").fill(email);
  await button(tab, "Submit").click();
  await expect(tab.getByText("Check your email for password reset instructions")).toBeVisible();
  await tab.goto(await fromMail(email, /(http\S+reset-password#\S+)/));
  await button(tab, "Confirm").click();
  await tab.getByLabel("New password").fill("a brand new password");
  await button(tab, "Save password").click();
  await expect(profileLink(tab)).toBeVisible();
  await expect(tab).not.toHaveURL(/#/);

  await page.bringToFront();
  await profileLink(menu).click();
  await expect(menu.getByText("You have been signed out.")).toBeVisible();
  await button(menu.locator("main"), "Sign in").click();
  await expect(menu.locator(".bag-button")).toHaveAttribute("aria-label", "Bag, 0 items");
  await fillSignIn(menu.getByRole("dialog"), email, "a brand new password");
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
});

test("a session outlasts a reload, and signing out leaves nothing behind", async ({
  visit,
  page,
  menu,
  server,
}) => {
  const shop = await visit({ query: "?test:persistCheckoutData=on" });
  const email = await signUpInFrame(menu);
  await startCheckout(menu);
  await fillCheckout(menu, { "First name": "Sam", "Last name": "Shopper", "Date of birth": "04201990" });
  await placeOrder(menu);
  await page.reload();
  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
  await menu.getByRole("link", { name: "Continue shopping" }).click();
  await addFromCard(menu, "Plum Drops");
  await startCheckout(menu);
  await menu.getByRole("link", { name: "Back to bag" }).click();
  await signOut(menu);

  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 0 items");
  const stored = (scope) => scope.locator("body").evaluate(() => JSON.stringify(localStorage));
  expect((await stored(menu)) + (await stored(page))).not.toMatch(
    /cfu_|Sam|example\.com|[\da-f]{8}-[\da-f]{4}-/,
  );
  const { id } = await userOf(server, email);
  expect(await server.db.selectFrom("user_sessions").selectAll().where("user_id", "=", id).execute()).toEqual(
    [],
  );
  await addFromCard(menu, "Plum Drops");
  await startCheckout(menu);
  await button(menu, "Continue").click();
  await expect(menu.getByLabel("Email")).toHaveValue("");
  await page.goto(`${shop.address}?coldframe=/profile/reservations/${(await shop.orders())[0].id}`);
  await expect(menu.getByRole("heading", { name: "Please sign in" })).toBeVisible();
});

test("where guests are barred, signing in from the bag leads on to the checkout", async ({ visit, menu }) => {
  await visit({ add: [], store: { guest_checkout_setting: { disabled: true, enforced: true } } });
  const email = await signUpInFrame(menu);
  await signOut(menu);
  await addFromCard(menu, "Plum Drops");
  await button(await openBag(menu), "Sign in to checkout").click();
  await fillSignIn(menu.getByRole("dialog"), email);
  await fillCheckout(menu, { "First name": "Sam", "Last name": "Shopper", "Date of birth": "04201990" });
  await placeOrder(menu);
});

test("the sign-in page follows `next` only to a route of its own", async ({ visit, page, menu }) => {
  const shop = await visit({ add: [] });
  const email = await signUpInFrame(menu);
  await page.goto(`${shop.url}/login?skipgate=1&next=/profile/settings`);
  await fillSignIn(page, email);
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  for (const next of ["//elsewhere.example", "/logout", "/../1/menu"]) {
    await page.goto(`${shop.url}/login?next=${encodeURIComponent(next)}`);
    await expect(page).toHaveURL(`${shop.url}/menu`);
  }
});

test("a shopper who signs up before the ways to verify are known is still asked for a code", async ({
  visit,
  page,
  menu,
}) => {
  await visit({ add: [] });
  const release = await hold(page, "GET", "**/sessions/options");
  await fillSignUp(menu, anEmail());
  release();
  await expect(menu.getByRole("dialog", { name: "Verify your identity" })).toContainText("We emailed a code");
});

test("a code that is sent again verifies, and the form then offers help", async ({
  visit,
  menu,
  smtp,
  fromMail,
  server,
}) => {
  await visit({ add: [] });
  const email = anEmail();
  const codeMails = () => smtp.mails.filter((it) => it.recipients.includes(email) && /code is/.test(it.text));
  await fillSignUp(menu, email);
  const dialog = menu.getByRole("dialog", { name: "Verify your identity" });
  await expect.poll(codeMails).toHaveLength(1);
  await expect(dialog).not.toContainText("Didn't receive a code?");
  await button(dialog, "Resend Code").click();
  await expect(dialog).toContainText("We emailed a new code");
  await expect(dialog).toContainText("Didn't receive a code?");
  await expect.poll(codeMails).toHaveLength(2);
  await dialog.getByLabel("6-digit code").fill(await fromMail(email, /code is (\d{6})/));
  await button(dialog, "Verify").click();
  await expect(dialog).toHaveCount(0);
  expect(await userOf(server, email)).toMatchObject({ email_verified_at: expect.any(Number) });
});

test("without an answer from the server, each form says what failed and keeps the address", async ({
  visit,
  page,
  menu,
}) => {
  await visit({ add: [] });
  await page.route(/\/api\/v1\/(users|sessions|reset_password_request)$/, (route) => route.abort());
  const email = anEmail();
  const dialog = menu.getByRole("dialog");
  await fillSignUp(menu, email);
  await expect(dialog.getByRole("alert")).toHaveText("There was an error creating your account.");
  await button(dialog.getByText("Already registered?"), "Sign In").click();
  await expect(dialog.getByLabel("Email")).toHaveValue(email);
  await fillSignIn(dialog, email);
  await expect(dialog.getByRole("alert")).toHaveText("There was an error logging in.");
  await button(dialog, "Forgot password?").click();
  await button(dialog, "Submit").click();
  await expect(dialog.getByRole("alert")).toHaveText("There was an error trying to initiate the reset.");
  await expect(dialog.getByLabel("Email")).toHaveValue(email);
});
