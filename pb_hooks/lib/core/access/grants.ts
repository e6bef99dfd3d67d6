// A member's `permissions` and `groups` are derived from other records, such as their terms. They are stored on the
// member so that API rules, pulls and the phone can read them without a join.

import { collectionsWith } from '@/domain/core/collections';
import { COMMITTEE } from '@/domain/core/groups';
import { featureOf } from '@/domain/core/registry';
import { endLinksOf } from '../mail/password-link';
import { serverPartOf } from '../server-part';
import { findRecord, present, setValues, valuesOf } from '../support/records';
import { groupsOf } from './groups';

/** What one record gives a member. */
export interface Grant {
  permissions?: string[];
  groups?: string[];
  /** The instant at which its permissions end. */
  endsAt?: number;
  /** It begins on a later day. */
  upcoming?: boolean;
}

export const GRANTED = { permissions: [] as string[], groups: [] as string[], rightsEndAt: 0 };

const GRANTING = new Set(collectionsWith('grantsRights').map(({ name }) => present(featureOf('collections', name))));

const RESTRICTING = new Set(collectionsWith('keptTo').map(({ name }) => present(featureOf('collections', name))));

/** A key in the server's memory. One is enough, since SQLite has one writer at a time. */
const HELD = 'jamaa.rightsHeld';

const distinct = (values: string[]): string[] => Array.from(new Set(values)).sort();

/** With `upcoming`, also what the member is due to get. */
export function grantedTo(app: core.App, member: string, { upcoming = false } = {}): typeof GRANTED {
  const all = Array.from(GRANTING).flatMap((feature) => present(serverPartOf(feature).grantsOf)(app, member));
  const grants = all.filter((grant) => upcoming || !grant.upcoming);
  const given = grants.flatMap((grant) => grant.permissions ?? []);
  // The prayer settings are some of the settings.
  const permissions = distinct(given.includes('settings.manage') ? [...given, 'prayer.manage'] : given);
  return {
    permissions,
    groups: distinct(grants.flatMap((grant) => grant.groups ?? [])),
    // Upcoming grants count, so that an officer who is re-elected keeps their screens on a phone that is offline.
    rightsEndAt: permissions.length > 0 ? Math.max(...all.map(({ endsAt = 0 }) => endsAt)) : 0,
  };
}

/** Call it in the transaction that changes what `grantsOf` returns for the member. */
export function refreshRights(app: core.App, id: string): void {
  if (app.store().has(HELD)) return;
  const member = findRecord(app, 'users', id);
  if (!member) return;
  const granted = grantedTo(app, id);
  if (JSON.stringify(granted) === JSON.stringify(valuesOf(member, GRANTED))) return;
  const before = groupsOf(member);
  setValues(member, granted);
  app.save(member);
  // Whoever holds a link that was made earlier would otherwise join with the member, and no lead would be told.
  if (granted.groups.some((group) => group !== COMMITTEE && !before.includes(group))) endLinksOf(app, id);
  if (before.some((group) => !granted.groups.includes(group)))
    for (const feature of RESTRICTING) serverPartOf(feature).leftGroup?.(app, member);
}

/**
 * Inside a transaction, refreshes these members' rights only once `work` is done. One who loses a post and gets another
 * then never leaves the committee, which would cost them their places at its events.
 */
export function withOneRefresh(app: core.App, members: string[], work: () => void): void {
  app.store().set(HELD, true);
  try {
    work();
  } finally {
    app.store().remove(HELD);
  }
  for (const member of new Set(members)) refreshRights(app, member);
}
