import { test as base } from "./fixtures.ts";
import { startServer } from "./server.ts";

export const test = base.extend({
  /** `coldframe serve --demo`. `host` is the demo shop's own site. */
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer("--demo");
      await use({ server, host: /demo shop: (\S+)/.exec(server.output)[1] });
      await server.dispose();
    },
    { scope: "worker" },
  ],
});
