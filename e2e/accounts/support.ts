import { randomUUID } from "node:crypto";
import { smtpServer } from "../../tests/support/messaging.ts";
import { oidcServer } from "../../tests/support/oidc.ts";
import { test as base, button, expect } from "../checkout/support.ts";
import { startServerWith } from "../support/server.ts";

export { button, expect };

export const PASSWORD = "a long enough password";

export const anEmail = () => `sam-${randomUUID().slice(0, 8)}@example.com`;

export const profileLink = (menu) => menu.getByRole("link", { name: /^Profile/ });

const forWorker = (start) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const service = await start();
    await use(service);
    await service.close();
  },
  { scope: "worker" },
];

/** The checkout's fixtures, on a server that sends real mail to `smtp` and signs in through `oidc`. */
export const test = base.extend({
  smtp: forWorker(smtpServer),
  oidc: forWorker(oidcServer),
  server: [
    async ({ smtp, oidc }, use) => {
      const settings = { SMTP_URL: smtp.url, MAIL_FROM: "orders@example.com", ...oidc.env };
      const server = await startServerWith(settings, "--allow-private", "127.0.0.1,::1");
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  /** Waits for a mail to `email` that matches `pattern`, and answers with the pattern's first group. */
  fromMail: ({ smtp }, use) =>
    use(async (email, pattern) => {
      const find = () => smtp.mails.findLast((it) => it.recipients.includes(email) && pattern.test(it.text));
      await expect.poll(find).toBeDefined();
      return find().text.match(pattern)[1];
    }),
});

export async function fillSignUp(menu, email) {
  await button(menu, "Sign in").first().click();
  const dialog = menu.getByRole("dialog");
  await button(dialog, "Create account").click();
  await dialog.getByLabel("Email", { exact: true }).fill(email);
  await dialog.getByLabel("Phone").fill("3035550142");
  await dialog.getByLabel("Password").fill(PASSWORD);
  await button(dialog, "Sign up").click();
}

/** Registers from the header, on any server, and passes over the code if one is sent. Answers with the email. */
export async function signUpInFrame(menu, email = anEmail()) {
  await fillSignUp(menu, email);
  await expect(button(menu, "Sign up")).toHaveCount(0);
  if (await menu.getByRole("dialog").isVisible()) await button(menu.getByRole("dialog"), "Close").click();
  await expect(profileLink(menu)).toBeVisible();
  return email;
}

export async function fillSignIn(scope, email, password = PASSWORD) {
  await scope.getByLabel("Email").fill(email);
  await scope.getByLabel("Password", { exact: true }).fill(password);
  await scope.locator("button[type=submit]", { hasText: "Sign in" }).click();
}

export async function signOut(menu) {
  await profileLink(menu).click();
  await button(menu, "Sign out").click();
  await button(menu.getByRole("dialog", { name: "Sign out?" }), "Sign out").click();
  await expect(menu.getByRole("dialog")).toHaveCount(0);
  await expect(button(menu, "Sign in")).toBeVisible();
}

export function userOf({ db }, email) {
  return db.selectFrom("users").selectAll().where("email", "=", email).executeTakeFirst();
}

/** As a browser that gives frames neither storage nor cookies. */
export function refuseStorage(page) {
  return page.addInitScript(() => {
    if (window === top) return;
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(document, "cookie", { get: () => "", set: () => {} });
  });
}
