import { colord, extend } from "colord";
import names from "colord/plugins/names";

extend([names]);

const COLOR_KEYS = [
  "themeColor",
  "navigationColor",
  "ctaTextColor",
  "backgroundColor",
  "calloutBackground",
  "calloutTextColor",
] as const;

/** Only checked values, each safe to write into a stylesheet. Colours are opaque hex. */
export type CheckedTheme = Partial<
  Record<
    | (typeof COLOR_KEYS)[number]
    | "colorScheme"
    | "buttonBorderRadius"
    | `font.${"fontFamily" | "url" | "color"}`,
    string
  >
>;

interface Rule {
  read: (text: string) => string | undefined;
  expected: string;
}

export function readColor(text: string): string | undefined {
  const color = colord(/^([\da-f]{3}){1,2}$/i.test(text) ? `#${text}` : text);
  return color.isValid() && color.alpha() > 0 ? color.alpha(1).toHex() : undefined;
}

const COLOR: Rule = { read: readColor, expected: 'a colour such as "#1f6b4a", "rgb(31, 107, 74)" or "teal"' };

const RULES: Record<keyof CheckedTheme, Rule> = {
  themeColor: COLOR,
  navigationColor: COLOR,
  ctaTextColor: COLOR,
  backgroundColor: COLOR,
  calloutBackground: COLOR,
  calloutTextColor: COLOR,
  colorScheme: {
    read: (text) => /^(light|dark|auto)$/.exec(text)?.[0],
    expected: '"light", "dark" or "auto"',
  },
  buttonBorderRadius: {
    read: (text) =>
      /^(\d{0,4}\.)?\d{1,4}(px|rem|em|%)?$/.exec(text.toLowerCase())?.[0].replace(/\d$/, "$&px"),
    expected: 'a length such as 8, "8px" or "0.5rem"',
  },
  "font.color": COLOR,
  "font.fontFamily": { read: readFamilies, expected: 'font names such as "Lora, serif"' },
  "font.url": {
    read: (text) => /^https?:\/\/[^\s"\\<>]{1,2000}$/.exec(text)?.[0],
    expected: "the full https address of a stylesheet or a font file",
  },
};

function readFamilies(text: string): string | undefined {
  const families = text.split(",").map((name) => name.trim().replace(/^(["'])(.*)\1$/, "$2"));
  if (families.length > 12 || !families.every((name) => /^[\p{L}\p{N} ._-]{1,60}$/u.test(name)))
    return undefined;
  const isKeyword = /^(serif|sans-serif|monospace|cursive|system-ui|ui-[a-z-]+|-apple-system)$/;
  return families.map((name) => (isKeyword.test(name) ? name : `"${name}"`)).join(",");
}

function entriesOf(value: unknown, prefix: string): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).map(([key, inner]) => [prefix + key, inner]);
}

/** Keeps what is valid. Each problem is a line for the developer that names the fix. */
export function readTheme(given: unknown): { theme: CheckedTheme; problems: string[] } {
  const entries = entriesOf(given, "").flatMap(([key, value]): [string, unknown][] =>
    key === "font" && typeof value === "object" ? entriesOf(value, "font.") : [[key, value]],
  );
  const theme: CheckedTheme = {};
  const problems: string[] = [];
  for (const [key, value] of entries) {
    if (value === null || value === undefined || value === "") continue;
    if (!Object.hasOwn(RULES, key)) {
      problems.push(
        key === "font"
          ? 'theme.font must be an object such as {"fontFamily": "Lora, serif"}.'
          : `theme.${key} is not a theme key. Use one of: ${Object.keys(RULES).join(", ")}.`,
      );
      continue;
    }
    const { read, expected } = RULES[key as keyof CheckedTheme];
    const checked = typeof value === "object" ? undefined : read(String(value).trim());
    if (checked) theme[key as keyof CheckedTheme] = checked;
    else problems.push(`theme.${key} must be ${expected}, not ${JSON.stringify(value).slice(0, 80)}.`);
  }
  if (theme["font.url"] && !entries.some(([key, value]) => key === "font.fontFamily" && value)) {
    delete theme["font.url"];
    problems.push("theme.font.url loads a font, but needs font.fontFamily to name it.");
  }
  return { theme, problems };
}
