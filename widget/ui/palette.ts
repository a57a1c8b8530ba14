import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import mix from "colord/plugins/mix";
import type { CheckedTheme } from "./read-theme.ts";

extend([a11y, mix]);

const DEFAULT_ACCENT = "#1f6b4a";
const BACKGROUNDS = { light: "#ffffff", dark: "#151917" };

/** WCAG AA, with room for rounding. */
const TEXT_CONTRAST = 4.55;
const OUTLINE_CONTRAST = 3.05;

function blend(from: string, to: string, share: number): string {
  return colord(from).mix(to, share).toHex();
}

/** Black or white, whichever stands out more. */
function opposite(background: string): string {
  return colord("#000").contrast(background) > colord("#fff").contrast(background) ? "#000000" : "#ffffff";
}

/** The nearest shade of `color` that has the contrast on every background. */
function readable(color: string, backgrounds: [string, ...string[]], contrast = TEXT_CONTRAST): string {
  const limit = opposite(backgrounds[0]);
  for (let share = 0; share < 1; share += 0.04) {
    const shade = share === 0 ? color : blend(color, limit, share);
    if (backgrounds.every((background) => colord(shade).contrast(background) >= contrast)) return shade;
  }
  return limit;
}

/** Mixing in white would grey a deep colour until it looked disabled. This keeps its hue and saturation. */
function lightened(color: string): string {
  const { h, s, l } = colord(color).toHsl();
  return colord({ h, s: Math.min(s, 80), l: Math.max(l, 62) }).toHex();
}

/** Every colour variable of the stylesheet, worked out from the few that a shop chooses. */
export function palette(theme: CheckedTheme, scheme: "light" | "dark"): Record<string, string> {
  const background = theme.backgroundColor ?? BACKGROUNDS[scheme];
  const ink = opposite(background);
  const isDark = ink === "#ffffff";
  const accent = theme.themeColor ?? DEFAULT_ACCENT;

  // On a mid-tone page any tint toward the text would use up the little contrast that there is.
  const hasRoom = colord(ink).contrast(background) > 7;
  const tint = (color: string, share: number): string =>
    blend(background, hasRoom ? color : opposite(ink), share);
  const surface = tint(ink, isDark ? 0.06 : 0.035);
  const soft = tint(accent, isDark ? 0.16 : 0.09);
  const grounds: [string, ...string[]] = [background, surface, soft];

  const colored = (color: string): string =>
    readable(isDark && readable(color, grounds) !== color ? lightened(color) : color, grounds);

  const navigation = theme.navigationColor ?? background;
  const text = readable(theme["font.color"] ?? blend(ink, background, 0.1), grounds);
  const callout = theme.calloutBackground ?? "#b4371f";
  return {
    "color-scheme": isDark ? "dark" : "light",
    "--backdrop": isDark ? "#000000b3" : "#0c100e80",
    "--background": background,
    "--surface": surface,
    "--line": blend(background, ink, isDark ? 0.14 : 0.11),
    "--outline": readable(blend(background, ink, 0.3), grounds, OUTLINE_CONTRAST),
    "--text": text,
    "--muted": readable(blend(text, background, isDark ? 0.27 : 0.35), grounds),
    "--accent": accent,
    "--on-accent": readable(theme.ctaTextColor ?? opposite(accent), [accent]),
    "--accent-soft": soft,
    "--accent-text": colored(accent),
    "--navigation": navigation,
    "--on-navigation": theme.navigationColor ? opposite(navigation) : text,
    "--callout": callout,
    "--on-callout": readable(theme.calloutTextColor ?? opposite(callout), [callout]),
    "--danger": colored("#b4371f"),
  };
}
