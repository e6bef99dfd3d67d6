import { jumuahProblem, NOT_A_LIST, timingFault } from '@/domain/prayer/iqama-check';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { type Row, rejectProblems, valuesOf } from '../core/support/records';
import { clockIn } from '../core/support/settings';

/** PocketBase itself would notice only after our checks had tripped over it. */
export function readableIqama(record: Row<'settings'>): void {
  try {
    valuesOf(record, { iqama: [] });
  } catch {
    rejectProblems({ iqama: NOT_A_LIST });
  }
}

/** Runs once the place, the zone and the list's form are known to be sound. */
export function gatheringsInTime(record: Row<'settings'>): void {
  const [stored, settings] = [valuesOf(record.original(), DEFAULT_SETTINGS), valuesOf(record, DEFAULT_SETTINGS)];
  const clock = clockIn(settings.timeZone);
  rejectProblems({
    iqama: timingFault(settings, stored.iqama, clock)?.message,
    jumuahTime: settings.jumuahTime === stored.jumuahTime ? undefined : jumuahProblem(settings, clock),
  });
}
