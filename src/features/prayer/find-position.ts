import { phoneZone, wallClock } from '@/domain/core/zone';
import { longitudeOnClock, type Place } from '@/domain/prayer/place';
import { townNear } from '@/domain/prayer/towns';

/** With no network the phone needs its GPS, which is slow to start. */
const OPTIONS = { enableHighAccuracy: true, timeout: 45_000, maximumAge: 60_000 };

/** By the browser's error code. */
const CAUSES: Record<number, string> = {
  1: 'Location is not allowed for this app. Allow it in the phone’s or the browser’s settings',
  3: 'The phone took too long. Try again outdoors',
};

/** Asks the browser, which asks the member. Rejects with what to tell them. */
export async function findPosition(): Promise<Place> {
  const timeZone = phoneZone();
  try {
    wallClock(0, timeZone ?? '');
  } catch {
    // Such a zone would break every screen that shows a prayer.
    throw new Error('This phone has no time zone. Set one, or choose a town.');
  }
  const { coords } = await new Promise<GeolocationPosition>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(resolve, reject, OPTIONS),
  ).catch(({ code }) => {
    throw new Error(`${CAUSES[code] ?? 'The phone could not tell. Switch its location on'}, or choose a town.`);
  });
  // About 100 m, which is enough for the qibla and does not mark a house.
  const [latitude, longitude] = [Number(coords.latitude.toFixed(3)), Number(coords.longitude.toFixed(3))];
  const town = townNear(TOWNS, latitude, longitude);
  const name = town ? `Near ${town.name}` : 'Your position';
  return { name, latitude, longitude: longitudeOnClock(longitude, timeZone, Date.now()), timeZone };
}
