import { HOUR } from "../../../core/model/time.ts";
import type { Services } from "../../services.ts";
import { newToken } from "../auth/tokens.ts";
import { queueMessages } from "../outbox/queue.ts";
import { inOurOwnWords } from "../stores/catalogues.ts";
import { findStore } from "../stores/queries.ts";
import { loadHomes } from "../stores/site-address.ts";
import { resetMail, senderName } from "./letters.ts";
import { findByLogin } from "./users.ts";

export async function mailResetLink(
  services: Services,
  email: string,
  storeId?: number | null,
  configId?: number | null,
): Promise<void> {
  const { db, now, settings } = services;
  const user = await findByLogin(db, email);
  if (!user || user.disabled_at !== null) return;
  const id = storeId ?? user.store_id_at_registration;
  const store = id === null ? undefined : await findStore(db, id);
  // Never a `menu_url`: the link opens an account that serves every store, and any owner can name a page.
  const site = store
    ? (await loadHomes(db, settings.publicUrl)).siteOf(store.id, configId)
    : settings.publicUrl;
  const { token, token_hash } = newToken("link");
  // Browsers never send a fragment, so no proxy logs it.
  const url = `${site}/reset-password#${token}`;
  const sender = await senderName(services, id);
  const mail = inOurOwnWords(() => resetMail(email, sender, url));
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto("password_resets")
      .values({ token_hash, user_id: user.id, expires_at: now() + HOUR })
      .execute();
    await queueMessages(transaction, [{ ...mail, user_id: user.id }], now());
  });
}
