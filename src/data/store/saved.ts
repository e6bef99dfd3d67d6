/** Keys under `jamaa.member.` belong to whoever is signed in, and go when they do. */
export const MEMBER_PREFIX = 'jamaa.member.';
export const LAUNCH_KEY = 'jamaa.launch';
export const CLOCK_KEY = 'jamaa.clock';
export const PLACE_KEY = `${MEMBER_PREFIX}place`;
/** Says that the launch's sketches are true. Its `from` lists the keys that they were drawn from. */
export const SKETCHES_KEY = `${MEMBER_PREFIX}sketches`;

/** The state that a persisted store last wrote, or undefined if it is missing or damaged. */
export function savedState(key: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null')?.state;
  } catch {
    return undefined;
  }
}
