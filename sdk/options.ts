import { isJson } from "./json.ts";
import { isRoute } from "./protocol/route.ts";
import type { LiveOptions, Options } from "./types.ts";

type Rule = [accepts: (value: unknown) => boolean, expected: string];

const oneOf = (...allowed: unknown[]): Rule => [
  (value) => allowed.includes(value),
  `one of ${allowed.map((value) => JSON.stringify(value)).join(", ")}`,
];
const matching = (pattern: RegExp, expected: string): Rule => [(value) => pattern.test(`${value}`), expected];

const TEXT: Rule = [(value) => typeof value === "string", "text"];
const FLAG = oneOf(true, false);
const ID = matching(/^[1-9]\d*$/, "a number such as 1");

// The frame checks what is inside a theme, since it cannot trust a host to have done so.
const LIVE_RULES: Record<keyof LiveOptions, Rule> = {
  theme: [
    (value) => typeof value === "object" && !Array.isArray(value) && isJson(value),
    'an object such as {"themeColor": "#1f6b4a"}',
  ],
  language: matching(/^[a-z]{2,3}([-_]\w+)*$/i, 'a language such as "fr"'),
  disableAuthFeatures: FLAG,
  cognitoToken: matching(/^[\w-]+\.[\w-]+\.[\w-]+$/, "a signed ID token"),
  ageGate: FLAG,
  scrollOffset: [(value) => typeof value === "number" && value >= 0, "a number of pixels"],
  floatingBag: FLAG,
  analytics: oneOf(true, false, "dataLayer", "gtag"),
  consent: oneOf("granted", "pending", "denied"),
  repostEvents: FLAG,
};

const RULES: Record<keyof Options, Rule> = {
  ...LIVE_RULES,
  storeId: ID,
  operatorId: ID,
  brandId: ID,
  mode: oneOf("embedded", "operatorEmbed", "brandEmbed", "headless", "framelessEmbed", "bloom"),
  origin: matching(/^https?:\/\/[\w.:[\]-]+\/?$/i, 'an origin such as "https://menu.example.com"'),
  route: [isRoute, 'a path such as "/menu/flower"'],
  deepLinks: oneOf("query", "hash", "path", "off"),
  routeParam: matching(/^[\w-]+$/, 'a word such as "menu"'),
  partnerPath: matching(/^(\/[\w%.~-]+)*\/?$/, 'a path such as "/order"'),
  height: [
    (value) => value === "content" || value === "window" || (typeof value === "number" && value >= 200),
    '"content", "window" or a number of pixels from 200',
  ],
  disableShopping: FLAG,
  title: TEXT,
  frameId: TEXT,
  block: oneOf("products", "product", "specials"),
  filter: TEXT,
  productId: ID,
  heading: TEXT,
};

export const OPTION_NAMES: string[] = Object.keys(RULES);

export function isLiveOption(name: string): name is keyof LiveOptions {
  return Object.hasOwn(LIVE_RULES, name);
}

/** `path` is the option's name. */
export type OptionFault =
  | { code: "unknown"; path: string; params: { meant: string | undefined } }
  | { code: "malformed"; path: string; params: { expected: string } };

export function optionFaultText({ code, path, params }: OptionFault): string {
  return code === "malformed"
    ? `The option "${path}" must be ${params.expected}.`
    : `"${path}" is not an option. Use ${params.meant ?? `one of: ${OPTION_NAMES.join(", ")}`}.`;
}

/** Keeps the options that are valid, and reports each of the others. */
export function checkOptions(given: object, report: (fault: OptionFault) => void): Options {
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given ?? {})) {
    const rule = Object.hasOwn(RULES, name) && RULES[name as keyof Options];
    if (!rule) {
      const meant = OPTION_NAMES.find((known) => known.toLowerCase().startsWith(name.toLowerCase()));
      report({ code: "unknown", path: name, params: { meant } });
    } else if (value === undefined || (value === null && name !== "consent")) checked[name] = undefined;
    else if (rule[0](value)) checked[name] = value;
    else {
      report({ code: "malformed", path: name, params: { expected: rule[1] } });
      // Its default is "granted", which a page that passes `false` does not mean.
      if (name === "consent") checked[name] = "pending";
    }
  }
  return checked;
}
