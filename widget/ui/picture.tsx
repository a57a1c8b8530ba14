import { type ReactElement, useEffect, useRef, useState } from "react";

interface PictureProps {
  src: string | undefined;
  /** Shown when there is no picture, or it fails to load. */
  fallback: string;
  alt?: string;
  eager?: boolean;
}

export function Picture({ src, fallback, alt = "", eager = false }: PictureProps): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  const [broken, setBroken] = useState<string>();
  // A picture in a server-rendered page can fail before anything listens.
  useEffect(() => {
    if (image.current?.complete && image.current.naturalWidth === 0) setBroken(src);
  }, [src]);

  const isPhoto = src !== undefined && src !== broken;
  return (
    <img
      ref={image}
      className={isPhoto ? "picture photo" : "picture"}
      loading={eager ? "eager" : "lazy"}
      src={isPhoto ? src : fallback}
      alt={alt}
      width={400}
      height={400}
      onError={() => setBroken(src)}
    />
  );
}
