import { collection, kind, permission } from '../core/declare';
import { DATES } from '../core/fields';
import { holding, managedBy } from '../core/rules';
import { POST } from './post';
import { describeTerm, TERM_DAYS } from './term';

export const permissions = {
  'posts.manage': permission('The association', 'Make posts, name their holders, and hand over'),
};

const ADMINS = managedBy('posts.manage', holding('posts.manage'));

export const collections = {
  committeePosts: collection({
    fields: { ...POST, ...DATES },
    rules: ADMINS,
    audit: {
      name: ({ title }) => `the post “${title}”`,
      edits: (before, { title, permissions }) => [
        !before.title && ['role', `Made the post “${title}”`],
        before.title !== '' && before.title !== title && ['role', `Renamed the post “${before.title}” to “${title}”`],
        `${before.permissions}` !== `${permissions}` && [
          'role',
          `Set the permissions of the post “${title}” to ${permissions.join(', ') || 'none'}`,
        ],
      ],
    },
  }),
  /** The server copies the holder's name and the post's words into each term, which is all that members' phones get. */
  committeeTerms: kind({
    audience: 'members',
    setsUp: { offer: 'committee' },
    onlyIf: 'current',
    fields: { ...TERM_DAYS, userId: '', name: '', title: '', about: '', position: 0 },
    serverFields: { post: '', current: false, ...DATES },
    sort: ({ position, title, name }) => `${1000 + position} ${title} ${name}`,
    watchedByOfficers: true,
    rules: ADMINS,
    grantsRights: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
    audit: {
      name: ({ name, title }) => `the term of “${name}” as ${title}`,
      edits(before, { name, title, firstDay, lastDay }) {
        const what = before.name ? `Changed the term of “${name}” as ${title} to run` : `Made “${name}” ${title}`;
        return [
          (before.firstDay !== firstDay || before.lastDay !== lastDay) && [
            'role',
            `${what} ${describeTerm({ firstDay, lastDay })}`,
          ],
        ];
      },
    },
  }),
};
