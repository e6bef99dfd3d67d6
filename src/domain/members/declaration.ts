import { collection } from '../core/declare';
import { holding } from '../core/rules';
import { LISTED_MEMBER } from './members';

export const permissions = {
  'members.manage': 'See, add, import, edit and delete members',
  'roles.assign': 'Change roles, and delete all members',
};

export const collections = {
  /** A view of `users`, in which an officer can neither see nor search another person's email. */
  members: collection({
    fields: LISTED_MEMBER,
    rules: { read: holding('members.manage') },
    search: {
      permission: 'members.manage',
      table: 'users',
      fields: ['name', 'email', 'phone'],
      filters: ['role', 'firstSignIn'],
    },
  }),
};

export const downloads = { users: 'members.manage' } as const;
