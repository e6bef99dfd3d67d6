import { readRecord, saveEdit } from '@/data/remote/admin/save-edit';
import { saveRecord } from '@/data/remote/admin/save-record';
import { readFields } from '@/domain/core/fields';
import type { TimetableMonth } from '@/domain/prayer/timetable';
import { DEFAULT_SETTINGS, SETTINGS_ID, type Settings } from '@/domain/settings/settings';

/** Applies `change` to the timetable as the server has it now, and again if another edit gets in between. */
export async function changeTimetable(change: (stored: TimetableMonth[]) => TimetableMonth[]): Promise<void> {
  await saveEdit<Settings>({
    base: {},
    mine: {},
    sent: [],
    read: () => readRecord('settings', SETTINGS_ID),
    choose: async () => [],
    send: (_changes, stored) =>
      saveRecord({
        collection: 'settings',
        id: SETTINGS_ID,
        baseVersion: stored.updated,
        values: { timetable: change(readFields(DEFAULT_SETTINGS, stored).timetable) },
      }),
  });
}
