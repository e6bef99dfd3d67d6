// 0.1.0 and 0.2.0 kept these keys in place of the launch copy. They stay until the account changes, because a tab that
// still runs such a release would take their removal for a sign-out.
import { savedState } from '../saved';

const SESSION = 'jamaa.session';
const SITE = 'jamaa.site';
const VISITORS_RECORDS = 'jamaa.public';

/** The session, the settings and a visitor's records. It has no cursor, so the rest is copied or pulled afresh. */
export function copyFromEarlierRelease(): Record<string, unknown> {
  const site = savedState(SITE);
  const session = savedState(SESSION);
  const visitor = session?.member ? undefined : savedState(VISITORS_RECORDS);
  const records: Record<string, unknown[]> = {};
  for (const record of Array.isArray(visitor?.records) ? visitor.records : []) {
    records[record?.kind] = [...(records[record?.kind] ?? []), record];
  }
  if (site) records.settings = [{ id: '', sort: '', ...(records.settings?.[0] as object), data: site.settings }];
  return { ...site, ...session, records, olderPageData: site?.outranks };
}

/** Those releases delete the credentials when they sign out, which otherwise means that the browser erased them. */
export const signedOutInEarlierRelease = (): boolean => savedState(SESSION)?.member === null;

/** Calls `then` when a tab that still runs such a release signs out. */
export function onSignOutInEarlierRelease(then: () => void): void {
  globalThis.addEventListener?.('storage', ({ key }) => key === SESSION && signedOutInEarlierRelease() && then());
}

export function forgetEarlierRelease(): void {
  for (const key of [SESSION, SITE, VISITORS_RECORDS]) localStorage.removeItem(key);
}
