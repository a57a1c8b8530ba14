import type { Point } from "../../../../core/model/fulfilment.ts";

/** "39.74, -104.99", as online maps copy a place. Anything else gives a point that is not finite. */
export function readCorner(line: string): Point {
  const [, lat, lng] = /^\(?(-?[\d.]+)[,;\s]+(-?[\d.]+)\)?$/.exec(line.replaceAll("−", "-")) ?? [];
  return { lat: Number(lat), lng: Number(lng) };
}

export function writeCorner({ lat, lng }: Point): string {
  return `${lat}, ${lng}`;
}

export function isOnEarth({ lat, lng }: Point): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180;
}
