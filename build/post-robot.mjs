import { readFile } from "node:fs/promises";

const THEIR_KEY = "__post_robot_10_0_46__";

/** Part of the protocol: an SDK and a frame with different keys cannot hear each other. Never change it. */
const OUR_KEY = "__coldframe_channel__";

/**
 * post-robot uses its version as both its wire key and its global. A key of our own lets a cached SDK
 * outlive an upgrade, and keeps us apart from any other copy on the host page.
 * @type {import("esbuild").Plugin}
 */
export const ownWireKey = {
  name: "own-wire-key",
  setup(build) {
    build.onLoad({ filter: /post-robot[\\/]dist[\\/]post-robot\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(THEIR_KEY)) throw new Error(`post-robot no longer uses the key ${THEIR_KEY}`);
      return { contents: source.replaceAll(THEIR_KEY, OUR_KEY) };
    });
  },
};
