import { kind, permission } from '../core/declare';
import { EVERYONE, holding } from '../core/rules';
import { DEFAULT_SETTINGS } from './settings';

export const permissions = {
  'settings.manage': permission('The association', 'Change the settings, the donation number and the privacy page'),
  'prayer.manage': permission('Prayer', 'Change the prayer times, the timetable and the Hijri date'),
};

export const auditTopics = { settings: 'Settings', donation: 'Donation number' };

export const collections = {
  settings: kind({
    audience: 'public',
    setsUp: { offer: 'giving', when: ({ donationNumber }) => donationNumber !== '' },
    fields: DEFAULT_SETTINGS,
    essential: true,
    // `settings.manage` includes this permission. A hook keeps those who have no more to `PRAYER_SETTINGS`.
    rules: { read: EVERYONE, update: holding('prayer.manage') },
    sendsNotices: true,
    // No `audit`: every phone downloads the declarations, so the long wording is in pb_hooks/lib/settings.
  }),
};
