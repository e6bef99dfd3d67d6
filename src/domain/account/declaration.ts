import * as v from 'valibot';
import { collection, kind, write } from '../core/declare';
import { DATES } from '../core/fields';
import { roleOf } from '../core/permissions';
import { MEMBERS_SIGNAL, OFFICERS_SIGNAL } from '../core/protocol';
import { anyOf, groupIn, holding, MEMBERS, OFFICERS, ownerIn } from '../core/rules';
import { optionalFlag, textIfSent } from '../core/schemas';
import { DETAIL_LABELS, DETAIL_NAMES, DETAILS } from '../register/details';

export const collections = {
  users: kind({
    audience: { owner: 'id' },
    fields: {
      name: '',
      email: '',
      phone: '',
      avatar: '',
      role: '',
      /** From the posts that they hold, besides those of the role. */
      permissions: [] as string[],
      /** The ids of the groups that the member is in. PocketBase's API hides it, so only a pull brings it. */
      groups: [] as string[],
      /** The instant at which those permissions end, for a phone that is offline by then. */
      rightsEndAt: 0,
      verified: false,
      fromGoogle: false,
      firstSignIn: '',
      agreedAt: '',
      // PocketBase hides these. The member pulls them, and officers with `members.manage` read them in `members`.
      ...DETAILS,
    },
    serverFields: { otherEmail: '', password: '', tokenKey: '', emailVisibility: false, ...DATES },
    essential: true,
    rules: {
      read: anyOf(ownerIn('id'), holding('members.manage'), holding('events.manage'), holding('quizzes.manage')),
      create: '@request.body.role:isset = false && @request.body.id:isset = false',
      update: `${MEMBERS} && id = @request.auth.id && @request.body.role:changed = false && @request.body.fromGoogle:changed = false`,
    },
    // For the door. Whoever may also search emails uses `members`.
    search: { permission: 'events.manage', fields: ['name'], sorts: ['name'] },
    personal: {
      field: 'id',
      exported: ({ collegeId, hallId, otherEmail }, lookUp) => ({
        college: lookUp('campusPlaces', collegeId, 'name'),
        hall: lookUp('campusPlaces', hallId, 'name'),
        otherEmail,
      }),
      whenMemberGoes: 'delete',
    },
    audit: {
      // By name alone: the audit log outlives the account, and should keep little of it.
      name: ({ name }) => `the member “${name}”`,
      edits(before, now) {
        const [was, is, who] = [roleOf(before.role), roleOf(now.role), `“${now.name}”`];
        const changed = (field: keyof typeof now): boolean => before.name !== '' && before[field] !== now[field];
        const details = DETAIL_NAMES.filter(changed).map((field) => DETAIL_LABELS[field].toLowerCase());
        return [
          !before.name && ['member', `Added the member ${who}`],
          was !== is && ['role', `Changed the role of ${who} from ${was} to ${is}`],
          changed('name') && ['member', `Changed the name of “${before.name}” to ${who}`],
          changed('email') && ['member', `Changed the email of ${who}`],
          changed('phone') && ['member', `Changed the phone number of ${who}`],
          details.length > 0 && ['member', `Changed the details of ${who}: ${details.join(', ')}`],
        ];
      },
    },
  }),
  /** Phones subscribe to these, and pull when one changes. Each member and each group has one, under the same id. */
  signals: collection({
    fields: { listeners: 0, news: [] as unknown[], updated: '' },
    rules: {
      view: `${MEMBERS} && ${anyOf(`id = "${MEMBERS_SIGNAL}"`, 'id = @request.auth.id', groupIn('id'), `(id = "${OFFICERS_SIGNAL}" && ${OFFICERS})`)}`,
    },
  }),
};

export const writes = {
  /**
   * Only the fields that were changed. `seen` is the profile as the form showed it, then as the phone had it from the
   * server. A new photo travels as the file `photo`.
   */
  'profile.update': write({
    ownRecordsOnly: true,
    payload: v.object({
      name: textIfSent,
      phone: textIfSent,
      removePhoto: optionalFlag,
      seen: v.optional(v.array(v.object({ name: v.string(), phone: v.string() }))),
    }),
    words: {
      name: 'Profile change',
      received: () => 'Profile updated!',
      refused: () => 'Failed to update profile.',
      address: () => '/profile',
    },
  }),
};
