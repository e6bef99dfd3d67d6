import type { AuditLine } from '@/domain/core/audit';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import type { IqamaPeriod } from '@/domain/prayer/iqama';
import { PRAYERS } from '@/domain/prayer/names';
import type { TimetableMonth } from '@/domain/prayer/timetable';
import { monthName } from '@/domain/prayer/timetable-days';
import type { Settings } from '@/domain/settings/settings';
import { describeMoons } from '../prayer/moon/describe';
import { nameOf, shown } from './field-words';

/** Fields with no audit line of their own: derived ones, and the donation's two, which share one line below. */
const NOT_LISTED: (keyof Settings)[] = [
  'updated',
  'offsetBeforeMoons',
  'logoMaskable',
  'bannerSmall',
  'donationNumber',
  'donationPayee',
];

function describeIqama(was: IqamaPeriod[], is: IqamaPeriod[]): string {
  const words = (period: IqamaPeriod): string =>
    `from ${period.from} (${PRAYERS.map((prayer) => `${prayer} ${period[prayer] ?? 'none'}`).join(', ')})`;
  const set = is.map(words).filter((period) => !was.map(words).includes(period));
  const removed = was.filter(({ from }) => !is.some((period) => period.from === from));
  const changes = [...set, ...removed.map(({ from }) => `removed the period from ${from}`)];
  return `Changed the iqama: ${changes.slice(0, 3).join('; ')}${changes.length > 3 ? ` and ${changes.length - 3} more` : ''}`;
}

function describeTimetable(was: TimetableMonth[], is: TimetableMonth[]): string {
  const before = was.map((month) => JSON.stringify(month));
  const months = {
    imported: is.filter((month) => !before.includes(JSON.stringify(month))),
    removed: was.filter(({ month }) => !is.some((kept) => kept.month === month)),
  };
  const changes = Object.entries(months)
    .filter(([, list]) => list.length > 0)
    .map(([verb, list]) => `${verb} ${list.map(({ month }) => monthName(month)).join(', ')}`);
  return `Changed the mosque’s timetable: ${changes.join('; ')}`;
}

export function donationAccountOf({ donationNumber, donationPayee }: Settings): string {
  return donationNumber ? `${formatPhone(donationNumber)} (${donationPayee})` : 'none';
}

export function describeDonationChange(was: string, is: string): AuditLine {
  return ['donation', `Changed the donation number from ${was} to ${is}`];
}

/** The audit log's lines for an edit of the settings. */
export function describeChanges(was: Settings, is: Settings): AuditLine[] {
  const entries = (Object.keys(is) as (keyof Settings)[])
    .filter((field) => !NOT_LISTED.includes(field) && JSON.stringify(was[field]) !== JSON.stringify(is[field]))
    // With an announcement, the server moves the offset itself.
    .filter((field) => field !== 'hijriOffset' || was.moons.length + is.moons.length === 0)
    .map((field): AuditLine => {
      if (field === 'transportFee')
        return ['price', `Set the transport fee from ${formatMoney(was[field])} to ${formatMoney(is[field])}`];
      if (field === 'moons') return describeMoons(was.moons, is.moons);
      if (field === 'iqama') return ['settings', describeIqama(was.iqama, is.iqama)];
      if (field === 'timetable') return ['settings', describeTimetable(was.timetable, is.timetable)];
      const isFile = field === 'logo' || field === 'banner';
      return [
        'settings',
        `Changed the ${nameOf(field)}${isFile ? '' : ` from ${shown(was, field)} to ${shown(is, field)}`}`,
      ];
    });
  const [oldAccount, account] = [donationAccountOf(was), donationAccountOf(is)];
  if (oldAccount !== account) entries.push(describeDonationChange(oldAccount, account));
  return entries;
}
