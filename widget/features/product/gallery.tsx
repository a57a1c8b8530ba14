import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { closeDialog, showDialog } from "../../state/dialogs.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { Badge } from "./facts.tsx";

const PAN_STEP = 60;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};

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
            aria-label="Enlarge the photo"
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
          aria-label={`Photo ${index + 1} of ${product.photos.length}`}
          aria-pressed={index === place}
          onClick={() => onChoose(index)}
        >
          <ProductPicture product={withPhoto(product, index)} size="small" />
        </button>
      ))}
    </div>
  );
}

/** A tap magnifies the spot under it. The photo then pans by scrolling, or with the arrow keys. */
function Zoom({ product, alt, start }: GalleryProps & { start: number }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState(start);
  const [spot, setSpot] = useState<[x: number, y: number] | null>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    if (box && spot)
      box.scrollTo(
        spot[0] * (box.scrollWidth - box.clientWidth),
        spot[1] * (box.scrollHeight - box.clientHeight),
      );
  }, [spot]);

  const toggle = ({ currentTarget, clientX, clientY, detail }: MouseEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const isByKeyboard = detail === 0;
    setSpot(spot ? null : isByKeyboard ? [0.5, 0.5] : [(clientX - left) / width, (clientY - top) / height]);
  };
  const pan = (event: KeyboardEvent): void => {
    const step = PAN_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    frame.current?.scrollBy(...step);
  };
  return (
    <Dialog title={product.name} subtitle="Tap the photo to zoom" placement="centre" onClose={closeDialog}>
      <div className="dialog-body zoom">
        <div ref={frame} className="zoom-frame">
          <button
            type="button"
            aria-label="Zoom"
            aria-pressed={spot !== null}
            onClick={toggle}
            onKeyDown={pan}
          >
            <ProductPicture product={withPhoto(product, place)} size="original" alt={alt} eager />
          </button>
        </div>
        <Thumbnails
          product={product}
          place={place}
          onChoose={(next) => {
            setPlace(next);
            setSpot(null);
          }}
        />
      </div>
    </Dialog>
  );
}
