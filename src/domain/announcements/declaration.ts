import { differIn } from '../core/audit';
import { kind, permission } from '../core/declare';
import { DATES } from '../core/fields';
import { managedBy } from '../core/rules';
import { ANNOUNCEMENT } from './announcement';

export const permissions = { 'announcements.manage': permission('Community', 'Post and edit announcements') };

export const auditTopics = { news: 'Events and announcements' };

export const collections = {
  announcements: kind({
    audience: { group: 'circle' },
    fields: { ...ANNOUNCEMENT, sample: false, ...DATES },
    sort: ({ until }) => until,
    lastDay: 'until',
    rules: managedBy('announcements.manage'),
    sendsNotices: true,
    audit: {
      name: ({ title }) => `the announcement “${title}”`,
      subject: ({ id }) => id,
      edits: (before, now) => [
        differIn(ANNOUNCEMENT, before, now) && [
          'news',
          `${before.title ? 'Edited' : 'Posted'} the announcement “${now.title}”${now.onWall ? ', shown on the wall' : ''}`,
        ],
      ],
    },
  }),
};
