import { type ReactElement, useEffect, useRef, useState } from "react";

interface PictureProps {
  src: string | undefined;
  /** Smaller copies, which are tried first. */
  scaled?: { srcSet: string; sizes: string } | undefined;
  /** Shown when there is no picture, or it fails to load. Without one, nothing is. */
  fallback?: string;
  className?: string;
  alt?: string;
  eager?: boolean;
}

export function Picture({
  src,
  scaled,
  fallback,
  className,
  alt = "",
  eager = false,
}: PictureProps): ReactElement | null {
  const image = useRef<HTMLImageElement>(null);
  const [failed, setFailed] = useState<(string | undefined)[]>([]);
  const copies = scaled && !failed.includes(scaled.srcSet) ? scaled : undefined;
  const isPhoto = src !== undefined && !failed.includes(src);
  const fail = (): void => void (isPhoto && setFailed([...failed, copies?.srcSet ?? src]));
  // A picture in a server-rendered page can fail before anything listens.
  useEffect(() => {
    if (image.current?.complete && image.current.naturalWidth === 0) fail();
  });

  if (!isPhoto && !fallback) return null;
  return (
    <img
      ref={image}
      className={className ?? (isPhoto ? "picture photo" : "picture")}
      loading={eager ? "eager" : "lazy"}
      {...copies}
      src={isPhoto ? src : fallback}
      alt={alt}
      {...(!className && { width: 400, height: 400 })}
      onError={fail}
    />
  );
}
