import type { LiveOptions, Theme } from "../../sdk/index.ts";

const COLOURS = [
  "themeColor",
  "ctaTextColor",
  "navigationColor",
  "backgroundColor",
  "calloutBackground",
  "calloutTextColor",
] as const;

/** What the form says. A control that was left alone gives undefined, so that the snippet stays short. */
export function readSettings(form: HTMLFormElement): LiveOptions {
  const input = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  const changed = (name: string): string | undefined => {
    const { value, defaultValue = "" } = input(name);
    return value === defaultValue ? undefined : value;
  };
  const [radius, fontFamily] = [changed("buttonBorderRadius"), changed("fontFamily")];
  const theme: Theme = {
    ...Object.fromEntries(COLOURS.map((name) => [name, changed(name)])),
    colorScheme: changed("colorScheme") as Theme["colorScheme"],
    buttonBorderRadius: radius && Number(radius),
    font: fontFamily ? { fontFamily } : undefined,
  };
  return {
    theme: JSON.stringify(theme) === "{}" ? undefined : theme,
    disableAuthFeatures: input("disableAuthFeatures").checked || undefined,
    floatingBag: input("floatingBag").checked || undefined,
    analytics: input("analytics").checked || undefined,
  };
}
