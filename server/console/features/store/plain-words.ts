/** The server words its warnings for someone who edits a store's file, and so names fields. */

const OBSTACLES: [RegExp, string][] = [
  [/(\w+)_hours has no open day/g, "$1 has no hours"],
  [/(\w+)_min_lead_time_minutes is above \w+/g, "$1 takes longer to prepare than its time slots reach ahead"],
  [/delivery_zipcodes is empty/g, "no zip code is listed"],
  [/delivery_geofences is empty/g, "no delivery zone is drawn"],
  [/a radius needs delivery_radius, lat and long/g, "delivery needs a distance and the store's position"],
];

export function plainWarning(warning: string): string {
  return OBSTACLES.reduce((text, [pattern, words]) => text.replace(pattern, words), warning);
}
