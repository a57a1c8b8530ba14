import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import removeFlowTypes from "flow-remove-types";

/** Part of the protocol: an SDK and a frame with different keys cannot hear each other. Never change it. */
const WIRE_KEY = "__coldframe_channel__";

/** post-robot's own build settings. */
export const POST_ROBOT_SETTINGS = {
  // By default its version is both its wire key and its global. A key of our own lets a cached SDK
  // outlive an upgrade, and keeps us apart from any other copy on the host page.
  "__POST_ROBOT__.__GLOBAL_KEY__": JSON.stringify(WIRE_KEY),
  "__POST_ROBOT__.__SCRIPT_NAMESPACE__": "false",
  "__POST_ROBOT__.__IE_POPUP_SUPPORT__": "false",
  "__POST_ROBOT__.__GLOBAL_MESSAGE_SUPPORT__": "false",
  __DEBUG__: "false",
  __TEST__: "false",
};

/** @param {string} name */
const beside = (name) => ({ path: fileURLToPath(new URL(name, import.meta.url)) });

const FLOW_SOURCE = /node_modules[\\/](post-robot|cross-domain-utils|zalgo-promise)[\\/]src[\\/].*\.js$/;

/**
 * Conditions in post-robot's source, by file, with the value that they have when no message asks for a reply.
 * Settling them lets the bundler drop acknowledgements, replies and their timers.
 */
const WITHOUT_REPLIES = {
  "public/send.js": { "!fireAndForget": false },
  "drivers/receive/types.js": { "message.fireAndForget": true },
  "drivers/receive/index.js": {
    "message.type === MESSAGE_TYPE.RESPONSE": false,
    "message.type === MESSAGE_TYPE.ACK": false,
  },
};

/** @param {string} path */
async function sourceOf(path) {
  let source = removeFlowTypes(await readFile(path, "utf8"), { all: true }).toString();
  const [, file] = path.replaceAll("\\", "/").split("/post-robot/src/");
  for (const [condition, value] of Object.entries(WITHOUT_REPLIES[file] ?? {})) {
    if (!source.includes(condition)) throw new Error(`post-robot's ${file} no longer tests ${condition}.`);
    source = source.replaceAll(condition, `${value}`);
  }
  return source;
}

/**
 * Builds post-robot from its source, at less than half the size of its published bundle. That bundle also
 * lets a message carry functions and windows, which we never want to accept.
 * @type {import("esbuild").Plugin}
 */
export const postRobotFromSource = {
  name: "post-robot-from-source",
  setup(build) {
    build.onResolve({ filter: /^post-robot$/ }, () => beside("post-robot-entry.mjs"));
    build.onResolve(
      { filter: /\/(serialize(\/window)?|hello)$|^cross-domain-safe-weakmap/ },
      ({ importer }) => (FLOW_SOURCE.test(importer) ? beside("post-robot-parts.mjs") : undefined),
    );
    build.onResolve({ filter: /^belter\/src$/ }, () => beside("post-robot-helpers.mjs"));
    build.onResolve({ filter: /^cross-domain-utils\/src$/ }, ({ importer }) =>
      FLOW_SOURCE.test(importer) ? beside("post-robot-windows.mjs") : undefined,
    );
    // None of these modules does anything on import, so whatever is unused can go.
    build.onResolve({ filter: /^\./ }, async ({ path, importer, resolveDir, kind }) =>
      FLOW_SOURCE.test(importer)
        ? { ...(await build.resolve(path, { resolveDir, kind })), sideEffects: false }
        : undefined,
    );
    build.onLoad({ filter: FLOW_SOURCE }, async ({ path }) => ({ contents: await sourceOf(path) }));
  },
};
