import { readdir, readFile } from "node:fs/promises";
import { parse } from "node:path";

/**
 * Draws the default product pictures: every file of widget/art/drawings in every palette.
 * A drawing is 200 units square and stands on y = 168. It may use:
 *
 *   var(--deep)   a colour of palettes.json, flat
 *   url(#deep)    the same colour, shaded like a cylinder
 *   href="#bud"   a file of widget/art/parts
 *   href="#mark"  the palette's emblem from widget/art/marks, which makes a package look branded
 */
const ART = new URL("../widget/art/", import.meta.url);

export async function drawArt() {
  const { materials, palettes } = JSON.parse(await readFile(new URL("palettes.json", ART), "utf8"));
  const [drawings, parts, marks] = await Promise.all(["drawings", "parts", "marks"].map(readShapes));
  return Object.entries(drawings).flatMap(([name, shapes]) =>
    palettes.map(({ mark, colours }, index) => [
      `${name}-${index}.svg`,
      draw(shapes, { ...parts, mark: marks[mark] }, { ...materials, ...colours }),
    ]),
  );
}

/** What is inside each SVG file of a folder, by the file's name. */
async function readShapes(folder) {
  const shapes = {};
  for (const file of await readdir(new URL(folder, ART))) {
    const svg = await readFile(new URL(`${folder}/${file}`, ART), "utf8");
    shapes[parse(file).name] = svg
      .replace(/<\/?svg[^>]*>|<!--.*?-->/gs, "")
      .replace(/\s+/g, " ")
      .replace(/(?<=>) | (?=<|\/?>)/g, "");
  }
  return shapes;
}

function draw(shapes, parts, palette) {
  const colours = { ...palette, shadow: mix(palette.tint, palette.deep, 0.2) };
  const colour = (name) => colours[name] ?? unknown(name);

  const definitions = new Map();
  const defineFor = (markup) => {
    for (const [, part, shaded] of markup.matchAll(/href="#([\w-]+)"|url\(#(\w+)\)/g)) {
      if (shaded) definitions.set(shaded, cylinder(shaded, colour(shaded)));
      else if (!markup.includes(`id="${part}"`)) {
        definitions.set(part, `<g id="${part}">${parts[part] ?? unknown(part)}</g>`);
        defineFor(parts[part]);
      }
    }
  };
  defineFor(shapes);

  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" stroke-linecap="round" stroke-linejoin="round">',
    `<defs>${[...definitions.values()].join("")}</defs>`,
    '<path d="M0 0h200v200H0z" fill="var(--tint)"/>',
    '<circle cx="100" cy="98" r="74" fill="#fff" opacity=".42"/>',
    `${shapes}</svg>`,
  ]
    .join("")
    .replace(/var\(--(\w+)\)/g, (_, name) => colour(name));
}

/** Lit from the left, like every drawing. */
function cylinder(id, colour) {
  return [
    `<linearGradient id="${id}"><stop stop-color="${colour}"/>`,
    `<stop offset=".25" stop-color="${mix(colour, "#ffffff", 0.14)}"/>`,
    `<stop offset="1" stop-color="${mix(colour, "#20140a", 0.16)}"/></linearGradient>`,
  ].join("");
}

function mix(from, to, share) {
  const channel = (hex, start) => Number.parseInt(hex.slice(start, start + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${Buffer.from(mixed).toString("hex")}`;
}

function unknown(name) {
  throw new Error(`A drawing in widget/art uses "${name}", which is neither a colour nor a part.`);
}
