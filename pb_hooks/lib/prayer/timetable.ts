import { daysBetween } from '@/domain/core/calendar';
import { firstMonthKept, runningOut } from '@/domain/prayer/timetable-days';
import { SETTINGS_ID } from '@/domain/settings/settings';
import { alertOfficers } from '../core/access/alert-officers';
import { readNote, writeNote } from '../core/support/notes';
import { findRecord, present } from '../core/support/records';
import { readSettings, todayOf } from '../core/support/settings';

const LAST_CALL_DAYS = 3;

function dropPastMonths(app: core.App): void {
  const { timetable } = readSettings(app);
  const first = firstMonthKept(todayOf(app));
  const kept = timetable.filter(({ month }) => month >= first);
  if (kept.length === timetable.length) return;
  const record = present(findRecord(app, 'settings', SETTINGS_ID));
  record.set('timetable', kept);
  app.save(record);
}

/** Twice for each end: when it comes within two weeks, and within three days. */
function warnOfTheEnd(app: core.App): void {
  const today = todayOf(app);
  const warning = runningOut(readSettings(app).timetable, today);
  if (!warning) return;
  const stage = `${warning.last} ${daysBetween(today, warning.last) > LAST_CALL_DAYS ? 'first' : 'last'}`;
  if (readNote(app, 'timetableWarned') === stage) return;
  writeNote(app, 'timetableWarned', stage);
  const letter = {
    subject: warning.title,
    paragraphs: [`${warning.title}. ${warning.detail}`],
    action: { label: 'Import a timetable', path: '/admin/timetable' },
    footnote: 'Everyone who can change the prayer times gets this message.',
  };
  alertOfficers(app, 'prayer.manage', letter, { body: warning.detail, tag: 'timetable' });
}

export function tendTimetable(): void {
  ($app as unknown as core.App).runInTransaction((tx) => {
    dropPastMonths(tx);
    warnOfTheEnd(tx);
  });
}
