import type { ReactElement } from "react";
import type { Store } from "../../../../core/model/store.ts";
import { readColor, readTheme } from "../../../../widget/ui/read-theme.ts";
import { Field, type FieldProps, SelectField, TextField } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { filled, unsetIfEmpty } from "./bindings.ts";
import { Disclosure } from "./disclosure.tsx";

export type Theme = NonNullable<Store["theme"]>;

const SCHEMES = [
  { value: undefined, label: "Standard" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
  { value: "auto", label: "As the shopper's device is set" },
] as const;

export function ColorField({ value, onChange, ...field }: FieldProps & Binding<string>): ReactElement {
  const color = readColor(value.trim());
  const fault = value && !color ? "Pick a color, or type one such as #1f6b4a or teal." : "";
  return (
    <Field {...field}>
      {(control) => (
        <div className="affixed color-field">
          <input
            type="color"
            aria-label={`Pick: ${field.label}`}
            value={color ?? "#ffffff"}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
          <input
            {...control}
            ref={(input) => input?.setCustomValidity(fault)}
            placeholder="Automatic"
            value={value}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      )}
    </Field>
  );
}

export function ThemeFields(binding: Binding<Theme | null>): ReactElement {
  const theme = filled(binding, {});
  const font = filled(at(theme, "font"), {});
  const radius = Number.parseFloat(`${theme.value.buttonBorderRadius}`);
  const isFontName = !font.value.fontFamily || readTheme({ font: font.value }).theme["font.fontFamily"];
  return (
    <>
      <div className="fields">
        <ColorField label="Main color" {...unsetIfEmpty(at(theme, "themeColor"))} />
        <ColorField label="Header color" {...unsetIfEmpty(at(theme, "navigationColor"))} />
        <SelectField label="Light or dark" options={SCHEMES} {...at(theme, "colorScheme")} />
      </div>
      <Disclosure title="More colors, corners and font">
        <div className="fields">
          <ColorField label="Background" {...unsetIfEmpty(at(theme, "backgroundColor"))} />
          <ColorField label="Text" {...unsetIfEmpty(at(font, "color"))} />
          <ColorField label="Button text" {...unsetIfEmpty(at(theme, "ctaTextColor"))} />
        </div>
        <div className="fields">
          <ColorField label="Sale badge" {...unsetIfEmpty(at(theme, "calloutBackground"))} />
          <ColorField label="Sale badge text" {...unsetIfEmpty(at(theme, "calloutTextColor"))} />
          <NumberField
            label="Button corners"
            unit="px"
            max={999}
            placeholder="Automatic"
            optional
            value={Number.isNaN(radius) ? null : radius}
            onChange={(pixels) =>
              at(theme, "buttonBorderRadius").onChange(pixels === null ? undefined : `${pixels}px`)
            }
          />
        </div>
        <div className="fields">
          <TextField
            label="Font name"
            placeholder="Lora, serif"
            required={Boolean(font.value.url)}
            ref={(input) => input?.setCustomValidity(isFontName ? "" : "Type names such as Lora, serif.")}
            {...unsetIfEmpty(at(font, "fontFamily"))}
          />
          <TextField
            label="Font address"
            type="url"
            hint="A stylesheet or a font file, if devices do not have the font."
            {...unsetIfEmpty(at(font, "url"))}
          />
        </div>
      </Disclosure>
    </>
  );
}
