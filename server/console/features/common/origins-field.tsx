import type { ReactElement } from "react";
import { Button } from "../../ui/button.tsx";
import { LinesField } from "../../ui/list-fields.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { toOrigin, twinOf } from "./origins.ts";
import { useTypedLines } from "./use-typed-lines.ts";

export function OriginsField(origins: Binding<string[]>): ReactElement {
  const lines = useTypedLines(origins, toOrigin, String);
  const twin = origins.value.map(twinOf).find((other) => other && !origins.value.includes(other));
  return (
    <>
      <LinesField
        label="Websites that may show the menu"
        hint="One to a line. Paste the address of any page on the site. *.shop.example covers every subdomain."
        placeholder="www.your-shop.example"
        {...lines}
      />
      {twin && (
        <div>
          <Button icon="add" onClick={() => origins.onChange([...origins.value, twin])}>
            Also allow {twin.replace(/^https?:\/\//, "")}
          </Button>
        </div>
      )}
    </>
  );
}
