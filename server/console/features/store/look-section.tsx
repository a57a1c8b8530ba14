import type { ReactElement } from "react";
import { palette } from "../../../../widget/ui/palette.ts";
import { readTheme } from "../../../../widget/ui/read-theme.ts";
import { OptionalTextField, SwitchField } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import { at } from "../../ui/use-form.ts";
import { filled, inverted } from "../common/bindings.ts";
import { type Theme, ThemeFields } from "../common/theme-fields.tsx";
import { TranslationFields } from "../common/translation-fields.tsx";
import type { StoreForm } from "./store-form.ts";

export function LookSection({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const banner = filled(field("banner_message_settings"), { enabled: false, message: null, link: null });
  // The record holds two of the colors twice. They are edited as one.
  const theme: Theme = {
    themeColor: value.custom_theme_color ?? undefined,
    navigationColor: value.custom_navigation_color ?? undefined,
    ...value.theme,
  };
  const setTheme = (next: Theme | null): void =>
    form.onChange({
      ...value,
      theme: next,
      custom_theme_color: next?.themeColor ?? null,
      custom_navigation_color: next?.navigationColor ?? null,
    });
  return (
    <>
      <Card title="Banner" description="A message at the top of the menu.">
        <SwitchField label="Show a banner" {...at(banner, "enabled")} />
        {banner.value.enabled && (
          <>
            <OptionalTextField label="Message" rows={2} required {...at(banner, "message")} />
            <OptionalTextField label="Link" hint="Optional." placeholder="https://" {...at(banner, "link")} />
            <TranslationFields texts={{ message: ["Message", 2] }} {...at(banner, "translations")} />
          </>
        )}
      </Card>
      <Card title="Colors" description="Text is adjusted where it would be hard to read.">
        <ThemePreview name={value.name} theme={theme} />
        <ThemeFields path="store.theme" value={theme} onChange={setTheme} />
      </Card>
      <Card
        title="Your own CSS"
        description="For your web designer. The manual's page on styling lists the names that will not change."
      >
        <OptionalTextField
          label="CSS"
          hideLabel
          rows={5}
          spellCheck={false}
          placeholder=".card h3 { text-transform: uppercase }"
          {...field("custom_css")}
        />
      </Card>
      <Card title="What the menu shows">
        <SwitchField
          label="Prices and the bag"
          hint="Without them shoppers can look, but not order."
          {...inverted(field("hide_prices"))}
        />
      </Card>
    </>
  );
}

function ThemePreview({ name, theme: given }: { name: string; theme: Theme }): ReactElement {
  const { theme } = readTheme(given);
  const { "color-scheme": colorScheme, ...colors } = palette(
    theme,
    theme.colorScheme === "dark" ? "dark" : "light",
  );
  return (
    <div
      className="theme-preview"
      role="img"
      aria-label="A sample of the menu in these colors"
      style={{ ...colors, colorScheme, fontFamily: theme["font.fontFamily"] }}
    >
      <div>{name}</div>
      <div className="actions">
        <span className="grow">
          <strong>Sample product</strong> <span className="badge">20% off</span>
        </span>
        <span className="button primary" style={{ borderRadius: theme.buttonBorderRadius }}>
          Add to bag
        </span>
      </div>
    </div>
  );
}
