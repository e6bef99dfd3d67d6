import { monthNear } from '@/domain/prayer/hijri';
import { moonsProblem, moonsShapeProblem, offsetForOldPhones, tooEarlyProblem, withMoons } from '@/domain/prayer/moons';
import { type Row, rejectProblems, valuesOf } from '../../core/support/records';
import { clockIn } from '../../core/support/settings';
import { forgetTelling } from './told';

const FIELDS = { hijriOffset: 0, moons: [], offsetBeforeMoons: 0 };

/** Must come before any invariant that reads the whole settings. */
export function moonsAreDays(record: Row<'settings'>): void {
  rejectProblems({ moons: moonsShapeProblem(valuesOf(record, { moons: [] }).moons) });
}

/** Refuses an impossible announcement, and keeps both offsets. Must come after the check of the time zone. */
export function monthsAreWhole(record: Row<'settings'>, app: core.App): void {
  const [stored, sent] = [valuesOf(record.original(), FIELDS), valuesOf(record, FIELDS)];
  const { today } = clockIn(record.getString('timeZone'));
  const isOffsetSent = sent.hijriOffset !== stored.hijriOffset;
  const isOffsetFree = stored.moons.length === 0 || (sent.moons.length === 0 && isOffsetSent);
  const settings = withMoons(isOffsetFree ? { ...sent, moons: [] } : stored, sent.moons);
  const added = settings.moons.filter((first) => !stored.moons.includes(first));
  const removed = stored.moons.filter((first) => !settings.moons.includes(first));
  // Only after a change: the server's engine takes a while over years of months.
  if (added.length + removed.length > 0 || sent.moons.length !== stored.moons.length)
    rejectProblems({
      moons: moonsProblem(settings) ?? added.map((first) => tooEarlyProblem(first, today)).find(Boolean),
    });
  const offset = settings.moons.length > 0 ? offsetForOldPhones(settings, today) : settings.hijriOffset;
  if (isOffsetSent && !isOffsetFree && sent.hijriOffset !== offset)
    rejectProblems({
      hijriOffset:
        'Months are announced now, so the offset cannot be changed. Announce or correct the month at /admin/moon.',
    });
  record.set('moons', settings.moons);
  record.set('offsetBeforeMoons', settings.offsetBeforeMoons);
  record.set('hijriOffset', offset);
  for (const first of [...added, ...removed]) forgetTelling(app, monthNear(first));
}
