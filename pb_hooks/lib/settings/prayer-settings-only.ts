import { PRAYER_SETTINGS } from '@/domain/settings/prayer-settings';
import { DEFAULT_SETTINGS, type Settings } from '@/domain/settings/settings';
import { requirePermission } from '../core/access/rights';
import { recordOf } from '../core/support/records';
import { requestEventOf } from '../core/support/requests';

const OTHERS = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter((name) => !PRAYER_SETTINGS.includes(name));

/** An API rule cannot do this: it does not see uploads. */
export function keepToPrayerSettings(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'settings');
  const before = record.original();
  // PocketBase gives a field of any type as text.
  const isChanged = (name: keyof Settings): boolean =>
    record.getString(name as never) !== before.getString(name as never) || record.getUnsavedFiles(name).length > 0;
  if (OTHERS.some(isChanged)) requirePermission(requestEventOf(e), 'settings.manage');
  e.next();
}
