import { collection, permission } from '../core/declare';
import { holding } from '../core/rules';
import { FACETS } from '../register/doubles';
import { LISTED_MEMBER } from './members';

export const permissions = {
  'members.manage': permission('Members', 'See, add, import, edit and delete members'),
  'roles.assign': permission('Members', 'Change roles, and delete all members'),
};

export const auditTopics = { role: 'Roles', member: 'Members', link: 'Password links' };

export const collections = {
  /** A view of `users`, in which an officer can neither see nor search another person's email or details. */
  members: collection({
    fields: LISTED_MEMBER,
    rules: { read: holding('members.manage') },
    search: {
      permission: 'members.manage',
      table: 'users',
      fields: ['name', 'email', 'phone', 'studentNumber'],
      filters: ['role', 'firstSignIn', 'email', ...FACETS],
    },
  }),
};

export const downloads = { users: 'members.manage' } as const;
