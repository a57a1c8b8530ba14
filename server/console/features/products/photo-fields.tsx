import type { ReactElement } from "react";
import type { StaffProduct } from "../../../../core/contract/staff/products.ts";
import { Button } from "../../ui/button.tsx";
import { FieldGroup } from "../../ui/list-fields.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { PictureUpload, Thumbnail } from "../common/pictures.tsx";

type Photos = StaffProduct["photos"];

export const PHOTO_SIDE = 1600;

export function PhotoFields({ value, onChange, path }: Binding<Photos>): ReactElement {
  const set = (photos: Photos): void => onChange(photos.map((photo, position) => ({ ...photo, position })));
  return (
    <FieldGroup label="Photos" path={path} hint={value.length > 1 && "The first is the one on the menu."}>
      {value.length > 0 && (
        <ul className="photos">
          {value.map((photo, index) => (
            <li key={`${photo.position} ${photo.id}`}>
              <Thumbnail url={photo.urls.small} alt={`Photo ${index + 1}`} />
              {index > 0 && (
                <Button
                  look="quiet"
                  icon="left"
                  aria-label={`Put photo ${index + 1} first`}
                  onClick={() => set([photo, ...value.toSpliced(index, 1)])}
                />
              )}
              <Button
                look="quiet"
                icon="trash"
                aria-label={`Remove photo ${index + 1}`}
                onClick={() => set(value.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="actions">
        <PictureUpload
          label="Add photo"
          side={PHOTO_SIDE}
          onUploaded={({ photo }) => set([...value, photo])}
        />
      </div>
    </FieldGroup>
  );
}
