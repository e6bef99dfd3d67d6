import { METHODS } from '@/domain/prayer/methods';
import { PRAYERS } from '@/domain/prayer/names';
import { type Settings, SOCIAL_LINKS } from '@/domain/settings/settings';

/** What the forms call each setting, to follow "the". One that is missing is called by its field's name. */
const NAMES: Partial<Record<keyof Settings, string>> = {
  shortName: 'short name',
  banner: 'banner picture',
  contactEmail: 'contact email',
  contactPhone: 'contact phone',
  ...Object.fromEntries(Object.entries(SOCIAL_LINKS).map(([field, site]) => [field, `${site} link`])),
  websiteUrl: 'website',
  allowCollection: 'switch “Buyers may collect at the mosque”',
  mobileMoneyOrders: 'switch for paying orders by mobile money',
  dailyVerses: 'list of daily verses',
  shippedTranslationOnly: 'switch “Show only Saheeh International”',
  timeZone: 'time zone',
  methodConfirmed: 'switch “These times match our mosque’s board”',
  fajrAngle: 'Fajr angle',
  ishaAngle: 'Isha angle',
  asrSchool: 'Asr',
  ...Object.fromEntries(PRAYERS.map((prayer) => [`${prayer.toLowerCase()}Offset`, `${prayer} offset`])),
  hijriOffset: 'days added to the Hijri date',
  jumuahTime: 'time of Jumu’ah',
  jumuahPlace: 'place of Jumu’ah',
};

export const nameOf = (field: keyof Settings): string => NAMES[field] ?? field;

function asInForm(settings: Settings, field: keyof Settings): unknown {
  if (field === 'method') return METHODS[settings.method]?.name ?? 'Angles of our own';
  if (field === 'asrSchool') return settings.asrSchool === 'hanafi' ? 'Hanafi' : 'Standard';
  return settings[field];
}

export function shown(settings: Settings, field: keyof Settings): string {
  const value = asInForm(settings, field);
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  const text = Array.from(String(value));
  return text.length === 0 ? 'nothing' : `“${text.slice(0, 120).join('')}${text.length > 120 ? '…' : ''}”`;
}
