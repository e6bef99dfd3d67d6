import { kind } from '../core/declare';
import { EVERYONE, holding } from '../core/rules';
import { describeChanges } from './describe-changes';
import { DEFAULT_SETTINGS } from './settings';

export const permissions = { 'settings.manage': 'Change the settings, the donation number and the privacy page' };

export const collections = {
  settings: kind({
    audience: 'public',
    fields: DEFAULT_SETTINGS,
    essential: true,
    rules: { read: EVERYONE, update: holding('settings.manage') },
    sendsNotices: true,
    audit: { edits: describeChanges },
  }),
};
