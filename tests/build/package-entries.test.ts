import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

// Separate processes, so that the entries resolve through package.json and React is not aliased.
const run = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

test("both entries can be imported and rendered on a server", () => {
  const script = `
    import { mount } from "coldframe/sdk";
    import { Coldframe } from "coldframe/react";
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    console.log(typeof mount, renderToString(createElement(Coldframe, { storeId: 1, className: "menu" })));`;
  expect(run("--input-type=module", "--eval", script)).toMatchObject({
    stdout: 'function <div class="menu"></div>\n',
    stderr: "",
  });
});

test("their declarations accept right use and catch wrong use", () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --jsx react-jsx".split(" ");
  expect(run("node_modules/typescript/bin/tsc", ...flags, "tests/build/typed-host.tsx")).toMatchObject({
    stdout: "",
    status: 0,
  });
});
