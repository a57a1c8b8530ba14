import { expect, onTestFinished, test, vi } from "vitest";
import { api } from "../../../widget/api/request.ts";

const WITHOUT_REASON = { message: "Api Request Failed", code: "unreachable", isInconclusive: true };

test.each([
  [
    "a refusal",
    async () => Response.json({ error: "No such store", code: "not_found" }, { status: 404 }),
    { message: "No such store", code: "not_found", isInconclusive: false },
  ],
  ["a proxy's error page", async () => new Response("<h1>Bad Gateway</h1>", { status: 502 }), WITHOUT_REASON],
  ["a lost connection", () => Promise.reject(new TypeError("Failed to fetch")), WITHOUT_REASON],
])("%s fails with the server's reason, if it gave one", async (_, answer, failure) => {
  vi.stubGlobal("fetch", answer);
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(api("GET /stores/:id", { params: { id: 1 } })).rejects.toMatchObject(failure);
});
