import * as v from 'valibot';
import { DAY, type Day, formatDay } from '@/domain/core/calendar';
import { type HijriMonth, hijriMonthName, hijriMonthOf, monthNear } from '@/domain/prayer/hijri';
import { moonNews } from '@/domain/prayer/hijri-occasions';
import { announce, announcedFor, fullMonthName, moonsShapeProblem, offsetForOldPhones } from '@/domain/prayer/moons';
import { SETTINGS_ID } from '@/domain/settings/settings';
import { requirePermission } from '../../core/access/rights';
import { audit } from '../../core/audit/write';
import { optedInTo, queuePush } from '../../core/push/queue';
import { sendQueuedPushesSoon } from '../../core/push/send';
import { readNote, writeNote } from '../../core/support/notes';
import { findRecord, present, rejectProblems } from '../../core/support/records';
import { readBody } from '../../core/support/requests';
import { readSettings, todayOf } from '../../core/support/settings';
import { describeMoons } from './describe';
import { moonTag } from './told';

const BODY = v.object({
  /** The month's first day, or '' to withdraw `was`. */
  first: v.optional(v.string(), ''),
  /** The day that the officer saw announced for that month, if any. */
  was: v.optional(v.string(), ''),
  notify: v.optional(v.boolean(), false),
});

const settingsRecord = (app: core.App) => present(findRecord(app, 'settings', SETTINGS_ID));

function tell(app: core.App, month: HijriMonth, first: Day, isCorrection: boolean): void {
  const { title, body } = first
    ? moonNews(first, readSettings(app))
    : {
        title: `the start of ${hijriMonthName(month)} is not yet known`,
        body: 'The committee has withdrawn its announcement.',
      };
  const message = {
    title: isCorrection ? `Correction: ${title}` : title,
    body,
    path: '/prayer-times',
    tag: moonTag(month),
  };
  queuePush(app, optedInTo('news'), message, Date.now() + 2 * DAY);
  writeNote(app, moonTag(month), 'told');
}

/** Announces, corrects or withdraws a month. The same request twice, from one officer or two, counts once. */
export function announceMoon(e: core.RequestEvent): void {
  requirePermission(e, 'prayer.manage');
  const { first, was, notify } = readBody(e, BODY);
  if (moonsShapeProblem([first || was]))
    rejectProblems({ first: 'The first day must be a date like 2027-02-08, in the years 2000 to 2076.' });
  const month = monthNear(first || was);
  let notified = false;
  e.app.runInTransaction((tx) => {
    const before = readSettings(tx);
    const current = announcedFor(month, before.moons);
    const isChange = current !== first;
    if (isChange && current !== was) {
      const what = current
        ? `announced that ${fullMonthName(month)} begins on ${formatDay(current)}`
        : 'withdrawn that announcement';
      throw new ApiError(409, `Someone has just ${what}. Nothing was changed.`);
    }
    if (isChange) {
      const { moons } = announce(before, month, first);
      const record = settingsRecord(tx);
      record.set('moons', moons);
      tx.save(record);
      audit(tx, e, describeMoons(before.moons, moons));
    }
    const isNews = (isChange || first !== '') && month >= hijriMonthOf(todayOf(tx), readSettings(tx));
    if (notify && isNews && !readNote(tx, moonTag(month))) tell(tx, month, first, isChange && current !== '');
    notified = readNote(tx, moonTag(month)) !== '';
  });
  sendQueuedPushesSoon(e.app);
  e.json(200, { moons: readSettings(e.app).moons, notified });
}

/** Phones on 0.2.0 know only `hijriOffset`, which can differ from month to month. Any save sets it. */
export function keepOldPhonesInStep(): void {
  ($app as unknown as core.App).runInTransaction((tx) => {
    const settings = readSettings(tx);
    if (settings.moons.length > 0 && settings.hijriOffset !== offsetForOldPhones(settings, todayOf(tx)))
      tx.save(settingsRecord(tx));
  });
}
