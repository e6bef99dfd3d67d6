import * as v from 'valibot';
import { kind, permission, write } from '../core/declare';
import { DATES } from '../core/fields';
import { holding } from '../core/rules';
import { optionalFlag, optionalText } from '../core/schemas';
import { PLACE } from './place';

export const permissions = {
  'members.register': permission('Members', 'Register people at the desk, without seeing who is a member'),
};

const KEEPERS = holding('members.manage');

export const collections = {
  // Nobody deletes one in the app. It stops being offered, and whoever has it keeps it.
  campusPlaces: kind({
    audience: 'members',
    onlyIf: 'offered',
    fields: PLACE,
    serverFields: { offered: false, ...DATES },
    sort: ({ name }) => name.toLowerCase(),
    watchedByOfficers: true,
    rules: { read: KEEPERS, create: KEEPERS, update: KEEPERS },
    audit: {
      name: ({ list, name }) => `the ${list} “${name}”`,
      edits: (before, { list, name }) => [
        before.name !== '' && before.name !== name && ['settings', `Renamed the ${list} “${before.name}” to “${name}”`],
      ],
    },
  }),
};

const texts = v.record(v.string(), v.string());

export const writes = {
  /** A member's own details. `changes` has only what they changed; `seen` is as in `profile.update`. */
  'details.update': write({
    ownRecordsOnly: true,
    payload: v.object({ changes: texts, seen: v.array(texts) }),
    words: {
      name: 'Change of your details',
      received: () => 'Your details are saved',
      refused: () => 'Your details were not saved',
      address: () => '/edit-details',
    },
  }),
  /** `college` and `hall` are the names that the desk showed, in case the server no longer has those ids. */
  'person.register': write({
    payload: v.object({ person: texts, college: optionalText, hall: optionalText, agreed: optionalFlag }),
    permission: 'members.register',
    quiet: true,
    words: {
      name: 'Registration',
      subject: ({ payload }) => payload.person.name ?? '',
      received: () => 'Registered',
      refused: () => 'A registration was not accepted',
      address: () => '/admin/desk',
    },
  }),
};

export const downloads = { 'the voters’ roll': 'members.manage' } as const;
