import type { KindName, Member } from '@/domain/core/kinds';
import { persisted } from '../persisted';
import { LAUNCH_KEY } from '../saved';
import { forgetEarlierRelease, onSignOutInEarlierRelease } from './earlier-releases';
import { type LaunchCopy, readLaunchCopy, withPageData } from './format';
import { OUTLINES } from './outlines';

/** The kinds that are copied whole. They are so small that a visitor is spared the store, a third of the app's weight. */
export const PUBLIC_KINDS = (Object.keys(OUTLINES) as KindName[]).filter((name) => OUTLINES[name]?.isPublic);

/** For the data layer only. Screens use `useRecords`, `useSettings` and `useMember`. */
export const useLaunchCopy = persisted(LAUNCH_KEY, readLaunchCopy);

onSignOutInEarlierRelease(() => useLaunchCopy.setState(readLaunchCopy()));

/** Keeps the old object for each value that is equal, since a new one would draw its screens again. */
function keepEqual<Values extends object>(next: Values, held: Values): Values {
  const entries = Object.entries(next).map(([key, value]) => {
    const old = held[key as keyof Values];
    return [key, JSON.stringify(value) === JSON.stringify(old) ? old : value];
  });
  return Object.fromEntries(entries);
}

/**
 * Call it under the store's lock, after `followSession`. The copy is saved whole, so a tab that had missed a change of
 * account would otherwise undo it.
 */
export function updateLaunchCopy(changes: Partial<LaunchCopy>): void {
  const held = useLaunchCopy.getState();
  const next = withPageData({ ...held, ...changes });
  useLaunchCopy.setState(keepEqual({ ...next, records: keepEqual(next.records, held.records) }, held));
}

/** Makes it the copy of another member, or of a visitor. Only what is public stays. */
export function resetLaunchCopy(member: Member | null, expired = false): void {
  const { records } = useLaunchCopy.getState();
  const kept = Object.entries(records).filter(([kind]) => PUBLIC_KINDS.some((name) => name === kind));
  updateLaunchCopy({ member, expired, records: Object.fromEntries(kept), setUp: [], cursor: '', day: '' });
  forgetEarlierRelease();
}
