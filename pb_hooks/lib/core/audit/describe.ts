import { formatMoney } from '@/domain/core/money';
import { roleOf } from '@/domain/core/permissions';
import { formatPhone } from '@/domain/core/phone';
import type { IqamaPeriod } from '@/domain/prayer/iqama';
import { PRAYERS } from '@/domain/prayer/names';
import { DEFAULT_SETTINGS, type Settings } from '@/domain/settings/settings';
import { formatOrderNumber } from '@/domain/shop/order';
import { valuesOf } from '../support/records';
import type { Entry } from './write';

const named = (record: core.Record, field: string): string => `“${record.getString(field)}”`;

/** A member goes by name alone: the record outlives the account, and should keep little of it. */
const DELETED: Partial<Record<string, (record: core.Record) => string>> = {
  users: (record) => `the member ${named(record, 'name')}`,
  orders: (record) =>
    `order ${formatOrderNumber(record.getString('number'))} (${formatMoney(record.getInt('total') + record.getInt('fee'))}, ${record.getString('status')})`,
  _superusers: (record) => `the superuser ${record.email()}`,
  products: (record) => `the product ${named(record, 'name')}`,
  events: (record) => `the event ${named(record, 'title')} of ${record.getString('date')}`,
  announcements: (record) => `the announcement ${named(record, 'title')}`,
  resources: (record) => `the resource ${named(record, 'title')}`,
  quizzes: (record) => `the quiz ${named(record, 'title')}`,
  supporters: (record) => `the supporter ${named(record, 'name')}`,
  gallery: (record) => (record.getString('caption') ? `the photo ${named(record, 'caption')}` : 'a gallery photo'),
  messages: (record) => `a message of ${record.getString('created').slice(0, 10)}`,
};

export function describeDeletion(record: core.Record): Entry {
  const { name } = record.collection();
  return ['deletion', `Deleted ${DELETED[name]?.(record) ?? `a record of ${name}`}`];
}

/** `before` is blank for a new account. */
export function describeMemberEdit(before: core.Record, now: core.Record): Entry[] {
  const [was, is] = [before, now].map((record) => roleOf(record.getString('role')));
  const entries: Entry[] =
    was === is ? [] : [['role', `Changed the role of ${named(now, 'name')} from ${was} to ${is}`]];
  if (!before.email()) entries.unshift(['member', `Added the member ${named(now, 'name')}`]);
  // Whoever holds the address can reset the password.
  if (before.email() && before.email() !== now.email())
    entries.push(['member', `Changed the email of ${named(now, 'name')}`]);
  return entries;
}

export function describePrice(before: core.Record, now: core.Record): Entry[] {
  const [was, is] = [before.getInt('price'), now.getInt('price')];
  const from = was ? ` from ${formatMoney(was)}` : '';
  return was === is ? [] : [['price', `Set the price of ${named(now, 'name')}${from} to ${formatMoney(is)}`]];
}

const UNTOLD: (keyof Settings)[] = ['updated', 'logoMaskable', 'bannerSmall', 'donationNumber', 'donationPayee'];

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = Array.from(typeof value === 'string' ? value : JSON.stringify(value));
  return text.length === 0 ? 'nothing' : `“${text.slice(0, 120).join('')}${text.length > 120 ? '…' : ''}”`;
}

function describeIqama(was: IqamaPeriod[], is: IqamaPeriod[]): string {
  const words = (period: IqamaPeriod): string =>
    `from ${period.from} (${PRAYERS.map((prayer) => `${prayer} ${period[prayer] ?? 'none'}`).join(', ')})`;
  const set = is.map(words).filter((period) => !was.map(words).includes(period));
  const removed = was.filter(({ from }) => !is.some((period) => period.from === from));
  const changes = [...set, ...removed.map(({ from }) => `removed the period from ${from}`)];
  return `Changed the iqama: ${changes.slice(0, 3).join('; ')}${changes.length > 3 ? ` and ${changes.length - 3} more` : ''}`;
}

export function describeSettings(before: core.Record, now: core.Record): Entry[] {
  const [was, is] = [valuesOf(before, DEFAULT_SETTINGS), valuesOf(now, DEFAULT_SETTINGS)];
  const entries = (Object.keys(is) as (keyof Settings)[])
    .filter((field) => !UNTOLD.includes(field) && JSON.stringify(was[field]) !== JSON.stringify(is[field]))
    .map((field): Entry => {
      if (field === 'transportFee')
        return ['price', `Set the transport fee from ${formatMoney(was[field])} to ${formatMoney(is[field])}`];
      if (field === 'iqama') return ['settings', describeIqama(was.iqama, is.iqama)];
      const label = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      const isFile = field === 'logo' || field === 'banner';
      return ['settings', `Changed the ${label}${isFile ? '' : ` from ${shown(was[field])} to ${shown(is[field])}`}`];
    });
  const [oldAccount, account] = [was, is].map(({ donationNumber, donationPayee }) =>
    donationNumber ? `${formatPhone(donationNumber)} (${donationPayee})` : 'none',
  );
  if (oldAccount !== account)
    entries.push(['donation', `Changed the donation number from ${oldAccount} to ${account}`]);
  return entries;
}
