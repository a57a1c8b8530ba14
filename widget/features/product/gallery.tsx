import { type ReactElement, useState } from "react";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { closeDialog, showDialog } from "../../state/dialogs.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { Badge } from "./facts.tsx";
import { ZoomFrame } from "./zoom-frame.tsx";

interface GalleryProps {
  product: MenuProduct;
  alt: string;
}

function withPhoto(product: MenuProduct, place: number): MenuProduct {
  return { ...product, photos: product.photos.slice(place) };
}

export function Gallery({ product, alt }: GalleryProps): ReactElement {
  const [place, setPlace] = useState(0);
  return (
    <div className="gallery">
      <div className="product-picture">
        <ProductPicture product={withPhoto(product, place)} size="extraLarge" alt={alt} eager />
        <Badge product={product} />
        {product.photos.length > 0 && (
          <button
            type="button"
            className="enlarge"
            aria-label={t("Enlarge the photo")}
            onClick={() => showDialog(<Zoom product={product} alt={alt} start={place} />)}
          >
            <Icon name="search" />
          </button>
        )}
      </div>
      <Thumbnails product={product} place={place} onChoose={setPlace} />
    </div>
  );
}

interface ThumbnailsProps {
  product: MenuProduct;
  place: number;
  onChoose: (place: number) => void;
}

function Thumbnails({ product, place, onChoose }: ThumbnailsProps): ReactElement | null {
  if (product.photos.length < 2) return null;
  return (
    <div className="thumbnails">
      {product.photos.map((photo, index) => (
        <button
          key={photo.id}
          type="button"
          aria-label={t("Photo {index} of {count}", { index: index + 1, count: product.photos.length })}
          aria-pressed={index === place}
          onClick={() => onChoose(index)}
        >
          <ProductPicture product={withPhoto(product, index)} size="small" />
        </button>
      ))}
    </div>
  );
}

function Zoom({ product, alt, start }: GalleryProps & { start: number }): ReactElement {
  const [place, setPlace] = useState(start);
  return (
    <Dialog
      title={product.name}
      subtitle={t("Tap the photo to zoom")}
      placement="centre"
      onClose={closeDialog}
    >
      <div className="dialog-body zoom">
        <ZoomFrame key={place}>
          <ProductPicture product={withPhoto(product, place)} size="original" alt={alt} eager />
        </ZoomFrame>
        <Thumbnails product={product} place={place} onChoose={setPlace} />
      </div>
    </Dialog>
  );
}
