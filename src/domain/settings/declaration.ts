import { kind } from '../core/declare';
import { EVERYONE, holding } from '../core/rules';
import { DEFAULT_SETTINGS } from './settings';

export const permissions = { 'settings.manage': 'Change the settings, the donation number and the privacy page' };

export const collections = {
  settings: kind({
    audience: 'public',
    fields: DEFAULT_SETTINGS,
    essential: true,
    rules: { read: EVERYONE, update: holding('settings.manage') },
    sendsNotices: true,
    // No `audit`: every phone downloads the declarations, so the long wording is in pb_hooks/lib/settings.
  }),
};
