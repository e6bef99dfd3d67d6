import { Coordinates, Qibla } from 'adhan';

const POINTS = 'north north-east east south-east south south-west west north-west'.split(' ');
const RADIAN = Math.PI / 180;

/** Degrees clockwise from true north, along the great circle. */
export function qiblaBearing({ latitude, longitude }: { latitude: number; longitude: number }): number {
  return Qibla(new Coordinates(latitude, longitude));
}

/** The shorter way round: positive to the right, negative to the left. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** `18° east of north`, for someone who has only the sun or a map. */
export function describeBearing(bearing: number): string {
  const fromNorth = Math.round(turnBetween(0, bearing));
  if (fromNorth % 45 === 0) return `due ${POINTS[(fromNorth / 45 + 8) % 8]}`;
  const [degrees, side] = [Math.abs(fromNorth), fromNorth > 0 ? 'east' : 'west'];
  return degrees < 90 ? `${degrees}° ${side} of north` : `${180 - degrees}° ${side} of south`;
}

export interface Orientation {
  absolute: boolean;
  alpha: number | null;
  beta: number | null;
  gamma: number | null;
  /** iPhones give this, and an `alpha` that starts anywhere. */
  webkitCompassHeading?: number;
  webkitCompassAccuracy?: number;
}

/** Where the top of the screen points, or nothing if the reading is not tied to north. */
export function headingOf(reading: Orientation, screenAngle: number): { heading: number; flat: boolean } | undefined {
  const { absolute, alpha, beta, gamma, webkitCompassHeading, webkitCompassAccuracy = 0 } = reading;
  const top = webkitCompassHeading ?? (absolute && alpha !== null ? 360 - alpha : -1);
  if (top < 0 || webkitCompassAccuracy < 0) return undefined;
  const flat = Math.cos((beta ?? 0) * RADIAN) * Math.cos((gamma ?? 0) * RADIAN) > Math.cos(45 * RADIAN);
  return { heading: (top + screenAngle) % 360, flat };
}
