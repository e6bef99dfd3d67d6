import { NOT_A_LIST } from '@/domain/prayer/iqama-check';
import { NOT_MOONS } from '@/domain/prayer/moons';
import { NOT_A_TIMETABLE } from '@/domain/prayer/timetable-check';
import { checkSettings } from '@/domain/settings/check-settings';
import { DEFAULT_SETTINGS, SETTINGS_ID } from '@/domain/settings/settings';
import { alertOfficers } from '../core/access/alert-officers';
import { audit } from '../core/audit/write';
import { checkedWith, holdsJson, type Invariant, madeFrom } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { recordOf, rejectProblems, valuesOf } from '../core/support/records';
import { actorOf } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { renewMark } from '../operations/backups/restores';
import { prayerTimesFitTheSun } from '../prayer/check-settings';
import { monthsAreWhole, moonsAreDays } from '../prayer/moon/check';
import { describeChanges, donationAccountOf } from './describe-changes';

export { keepToPrayerSettings } from './prayer-settings-only';

const theOnlySettings: Invariant<'settings'> = (record) => {
  if (record.id !== SETTINGS_ID) throw new BadRequestError('There is one settings record. Edit that one.');
};

const realTimeZone: Invariant<'settings'> = (record) => {
  const zone = record.getString('timeZone');
  // An unknown name comes back as UTC. So does every name on a system with no zone database, hence the probe.
  const known = (name: string): boolean => new Timezone(name).string() === name;
  const wellFormed = /^(UTC|[A-Z][A-Za-z]+(\/[A-Za-z0-9_+-]+)+)$/.test(zone);
  if (wellFormed && (known(zone) || !known(DEFAULT_SETTINGS.timeZone))) return;
  rejectProblems({ timeZone: 'The time zone must be a name such as Africa/Kampala.' });
};

export const server: ServerPart<'settings'> = {
  invariants: {
    settings: [
      theOnlySettings,
      holdsJson('iqama', NOT_A_LIST),
      holdsJson('timetable', NOT_A_TIMETABLE),
      holdsJson('moons', NOT_MOONS),
      moonsAreDays,
      checkedWith(DEFAULT_SETTINGS, checkSettings),
      realTimeZone,
      monthsAreWhole,
      prayerTimesFitTheSun,
      madeFrom('logo', 'logoMaskable'),
      madeFrom('banner', 'bannerSmall'),
    ],
  },
};

/** Records what changed. Whoever changes where the money goes should not be the only one to know, so that is an alert. */
export function auditChanges(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'settings');
  const before = valuesOf(record.original(), DEFAULT_SETTINGS);
  inTransaction(e, (tx) => {
    e.next();
    const changes = describeChanges(before, valuesOf(record, DEFAULT_SETTINGS));
    audit(tx, e, ...changes);
    const what = changes.find(([topic]) => topic === 'donation')?.[1];
    if (!what) return;
    const letter = {
      subject: 'The donation number was changed',
      paragraphs: [`${what}.`, `By: ${actorOf(e)}`],
      action: { label: 'Check the settings', path: '/admin/settings' },
      footnote:
        'Everyone who can change it gets this message. If the committee did not agree to it, change it back at once.',
    };
    alertOfficers(tx, 'settings.manage', letter, { body: what, tag: 'donation' });
  });
  if (donationAccountOf(before) !== donationAccountOf(valuesOf(record, DEFAULT_SETTINGS))) renewMark(e.app);
}
