import { setUpKiosk } from "../../../support/kiosk.ts";

export async function goodRequests(shop) {
  const body = { name: "Front door", idle_seconds: 60 };
  const aKiosk = async () => ({ store_id: 1, id: (await setUpKiosk(shop)).id });
  const fromAKiosk = async () => ({ headers: (await setUpKiosk(shop)).headers });
  return {
    "GET /bootstrap": {},
    "POST /error_reports": { body: { message: "x is undefined", stack: "at y", route: "/menu" } },
    "POST /visits": { body: { store_id: 1, j_device_id: "a".repeat(21), source: "menu" } },
    "GET /staff/stores/:store_id/kiosks": { params: { store_id: 1 } },
    "POST /staff/stores/:store_id/kiosks": { params: { store_id: 1 }, body },
    "PUT /staff/stores/:store_id/kiosks/:id": async () => ({ params: await aKiosk(), body }),
    "DELETE /staff/stores/:store_id/kiosks/:id": async () => ({ params: await aKiosk() }),
    "POST /kiosk/reset": fromAKiosk,
    "GET /kiosk/status": fromAKiosk,
  };
}
