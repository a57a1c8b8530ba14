import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /.*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[sc]e|notice)\b/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but names no licence.`);
    const by = author ? `By ${author.name ?? author}. ` : "";
    texts.push(`${by}Licence: ${license}, https://spdx.org/licenses/${license}.html`);
  }
  return `## ${name} ${version}\n\n${texts.join("\n").trim()}\n`;
}

/**
 * The licences of the packages whose code is copied into our bundles. Minifying drops their own notices.
 * @param {string} root
 * @param {import("esbuild").Metafile[]} metafiles
 * @returns {Promise<string>}
 */
export async function thirdPartyNotices(root, metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
  const notices = await Promise.all([...new Set(folders)].map((folder) => noticeOf(resolve(root, folder))));
  const heading =
    "# Third-party code in Coldframe's bundles\n\npost-robot is built with some of its modules replaced.\n";
  return [heading, ...notices.sort()].join("\n");
}
