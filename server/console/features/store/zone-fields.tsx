import { lazy, type ReactElement, Suspense, useState } from "react";
import type { Point } from "../../../../core/model/fulfilment.ts";
import { Button } from "../../ui/button.tsx";
import { OptionalTextField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { LinesField, ListField } from "../../ui/list-fields.tsx";
import { Loading, Notice } from "../../ui/states.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { useTypedLines } from "../common/use-typed-lines.ts";
import { dotted } from "../common/words.ts";
import { AreaTerms, termsLine, USUAL_TERMS } from "./area-terms.tsx";
import { readCorner, writeCorner } from "./corners.ts";
import type { StoreForm, StoreSettings } from "./store-form.ts";

type Zone = StoreSettings["delivery_geofences"][number];

const ZoneMap = lazy<typeof import("./zone-map.tsx")["ZoneMap"]>(() =>
  import("./zone-map.tsx").then(
    (module) => ({ default: module.ZoneMap }),
    () => ({
      default: () => <Notice tone="danger">The map did not load. You can type the corners below.</Notice>,
    }),
  ),
);

export function ZoneFields({ form }: StoreForm): ReactElement {
  const { lat, long: lng } = form.value;
  const store = lat === null || lng === null ? null : { lat, lng };
  return (
    <ListField
      label="Zones"
      hint="Where zones overlap, the first one counts."
      noun="zone"
      blank={(): Zone => ({ name: null, polygon: [], ...USUAL_TERMS })}
      {...form.field("delivery_geofences")}
    >
      {(zone, index) => (
        <Disclosure
          title={zone.value.name ?? `Zone ${index + 1}`}
          note={dotted(plural(zone.value.polygon.length, "corner"), termsLine(zone.value))}
          startOpen={zone.value.polygon.length === 0}
        >
          <OptionalTextField label="Name of the zone" {...at(zone, "name")} />
          <Outline corners={at(zone, "polygon")} store={store} />
          <AreaTerms area={zone} />
        </Disclosure>
      )}
    </ListField>
  );
}

function Outline({ corners, store }: { corners: Binding<Point[]>; store: Point | null }): ReactElement {
  const [hasMap, setMap] = useState(false);
  const lines = useTypedLines(corners, readCorner, writeCorner);
  return (
    <>
      {hasMap && (
        <Suspense fallback={<Loading />}>
          <ZoneMap corners={corners} store={store} />
        </Suspense>
      )}
      <div className="actions">
        {hasMap ? (
          <Button
            disabled={corners.value.length === 0}
            onClick={() => corners.onChange(corners.value.slice(0, -1))}
          >
            Undo last corner
          </Button>
        ) : (
          <Button icon="globe" onClick={() => setMap(true)}>
            Draw on a map
          </Button>
        )}
        <span className="hint">
          {hasMap
            ? "Tap around the edge of the zone. Drag a corner to move it."
            : "The map comes from OpenStreetMap."}
        </span>
      </div>
      <LinesField
        label="Corners"
        hint="Latitude and longitude, one corner to a line."
        placeholder="39.7392, -104.9903"
        {...lines}
      />
    </>
  );
}
