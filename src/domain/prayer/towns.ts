import type { Place } from './place';

/** In columns, which compress best, and in hundredths of a degree: one is 2.4 seconds of the sun's day. */
export type TownList = [names: string[], latitudes: number[], longitudes: number[]];

declare global {
  /** Uganda's towns. The build writes them into the app and the hooks: see scripts/build/towns.ts. */
  const TOWNS: TownList;
}

export const TOWNS_ZONE = 'Africa/Kampala';

/** About 22 km. */
const NEAR_DEGREES = 0.2;

function townAt([names, latitudes, longitudes]: TownList, index: number): Place {
  const degrees = (column: number[]): number => (column[index] ?? 0) / 100;
  return {
    name: names[index] ?? '',
    latitude: degrees(latitudes),
    longitude: degrees(longitudes),
    timeZone: TOWNS_ZONE,
  };
}

/** A town's name is also its id, in a feed's address and in a phone's push choices. */
export function townNamed(list: TownList, name: string): Place | undefined {
  const index = list[0].indexOf(name);
  return index < 0 ? undefined : townAt(list, index);
}

/** The nearest town, if one is near. So close to the equator, degrees serve as distance. */
export function townNear(list: TownList, latitude: number, longitude: number): Place | undefined {
  const distance = (town: Place): number => Math.hypot(town.latitude - latitude, town.longitude - longitude);
  return list[0]
    .map((_, index) => townAt(list, index))
    .filter((town) => distance(town) < NEAR_DEGREES)
    .sort((a, b) => distance(a) - distance(b))[0];
}
