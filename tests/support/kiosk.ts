import { KIOSK_HEADER } from "../../core/model/kiosk.ts";
import { apiClient, ok } from "./api-client.ts";
import { signIn } from "./staff.ts";

/** A new kiosk of the store, and a client that calls as it. */
export async function setUpKiosk(shop, storeId = 1) {
  const staff = await signIn(shop, "staff", storeId);
  const { kiosk, token } = ok(await staff.post(`/staff/stores/${storeId}/kiosks`, { name: "Front door" }));
  const headers = { [KIOSK_HEADER]: token };
  const client = apiClient((path, init) =>
    shop.api.request(path, { ...init, headers: { ...headers, ...init?.headers } }),
  );
  return { ...client, id: kiosk.id, token, headers, staff };
}
