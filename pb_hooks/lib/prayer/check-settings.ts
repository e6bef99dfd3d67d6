import { jumuahProblem, timingFault } from '@/domain/prayer/iqama-check';
import { METHOD_BASIS } from '@/domain/prayer/methods';
import { fajrLead, timetableProblems } from '@/domain/prayer/timetable-check';
import { DEFAULT_SETTINGS, type Settings } from '@/domain/settings/settings';
import { type Row, rejectProblems, valuesOf } from '../core/support/records';
import { clockIn } from '../core/support/settings';

/** An import that shows the method to be wrong takes its confirmation away. */
function methodFitsTheTimetable(record: Row<'settings'>, settings: Settings, stored: Settings): void {
  const isImport = JSON.stringify(settings.timetable) !== JSON.stringify(stored.timetable);
  const basis = [...METHOD_BASIS, 'fajrOffset', 'methodConfirmed'] as const;
  const isClaim = basis.some((name) => settings[name] !== stored[name]);
  const lead = settings.methodConfirmed && (isImport || isClaim) && fajrLead(settings);
  if (!lead) return;
  if (isImport) record.set('methodConfirmed', false);
  else
    rejectProblems({
      methodConfirmed: `Fajr in the mosque’s timetable is ${lead} minutes earlier. Choose a method or an offset that matches it.`,
    });
}

/** Must come after the invariants that check the place, the time zone and the shapes of the timetable and iqama list. */
export function prayerTimesFitTheSun(record: Row<'settings'>): void {
  const [stored, settings] = [valuesOf(record.original(), DEFAULT_SETTINGS), valuesOf(record, DEFAULT_SETTINGS)];
  const clock = clockIn(settings.timeZone);
  rejectProblems(timetableProblems(settings, stored, clock));
  methodFitsTheTimetable(record, settings, stored);
  rejectProblems({
    iqama: timingFault(settings, stored.iqama, clock)?.message,
    jumuahTime: settings.jumuahTime === stored.jumuahTime ? undefined : jumuahProblem(settings, clock),
  });
}
