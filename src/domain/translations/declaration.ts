import { differIn } from '../core/audit';
import { kind, permission } from '../core/declare';
import { DATES } from '../core/fields';
import { holding, MEMBERS } from '../core/rules';
import { DETAILS, type Details } from './translation';

export const permissions = {
  'translations.manage': permission('Learning', 'Add and remove translations of the Quran'),
};

const named = ({ language, publisher }: Details): string => `the ${language} translation by ${publisher}`;

export const collections = {
  translations: kind({
    audience: 'members',
    fields: { ...DETAILS, firstId: '', header: '', bytes: [] as number[] },
    serverFields: { digest: '', ...DATES },
    sort: ({ language }) => language,
    // It is added by a route of ours, once its text has arrived.
    rules: { read: MEMBERS, update: holding('translations.manage'), delete: holding('translations.manage') },
    audit: {
      name: named,
      edits: (before, now) => [differIn(DETAILS, before, now) && ['settings', `Edited ${named(now)}`]],
    },
  }),
};
