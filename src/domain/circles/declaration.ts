import * as v from 'valibot';
import { HOUR } from '../core/calendar';
import { kind, permission, write } from '../core/declare';
import { MEMBERS } from '../core/rules';
import { optionalText } from '../core/schemas';
import type { MembershipState } from './circle';

export const permissions = { 'circles.appoint': permission('The association', 'Appoint the circles’ leads') };

export const auditTopics = { circle: 'Circles’ members' };

export const collections = {
  /** One appointment of a lead. Its id is also a group, which messages to that lead are kept to. */
  circleLeads: kind({
    audience: 'members',
    setsUp: { offer: 'circles' },
    fields: { circle: '', userId: '', name: '' },
    serverFields: { created: '' },
    rules: { read: MEMBERS },
    grantsRights: true,
    sendsNotices: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
  /** It has no API rules, so no filter on members can follow it. The lead reads it through a route of ours. */
  circleMembers: kind({
    audience: { owner: 'userId' },
    setsUp: { offer: 'circles' },
    fields: { circle: '', state: '' as MembershipState, note: '' },
    serverFields: { userId: '', created: '' },
    rules: {},
    grantsRights: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
  /** Shown on Home until it is dismissed, which cannot be before `staysUntil`. `about` is another member's name. */
  circleNotices: kind({
    audience: { owner: 'userId' },
    fields: { text: '', about: '', path: '', staysUntil: 0, created: '' },
    serverFields: { userId: '', topic: '', aboutId: '' },
    sort: ({ created }) => created,
    rules: {},
    sendsNotices: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
};

export const writes = {
  'circle.ask': write({
    ownRecordsOnly: true,
    payload: v.object({ circle: v.string(), note: optionalText }),
    rate: { most: 10, per: HOUR, of: 'requests to join a circle' },
    words: {
      name: 'Request to join a circle',
      received: () => 'The lead has your request',
      refused: () => 'Your request was not accepted',
      address: () => '/circles',
    },
  }),
  /** Withdraws a request too. */
  'circle.leave': write({
    ownRecordsOnly: true,
    payload: v.object({ circle: v.string() }),
    words: {
      name: 'Leaving a circle',
      received: () => 'You are off the circle’s list',
      refused: () => 'You have not left the circle',
      address: () => '/circles',
    },
  }),
  /** By a lead, about the circle that they lead. */
  'circle.decide': write({
    payload: v.object({
      circle: v.string(),
      member: v.string(),
      state: v.picklist(['approved', 'declined', 'removed']),
    }),
    words: {
      name: 'Decision about your circle',
      received: ({ payload }) => `They are ${payload.state}, and have been told`,
      refused: () => 'Your decision was not accepted',
      address: () => '/circles/lead',
    },
  }),
  'notice.dismiss': write({
    ownRecordsOnly: true,
    payload: v.object({ notice: v.string() }),
    words: {
      name: 'Dismissing a notice',
      received: () => 'Notice dismissed',
      refused: () => 'The notice stays',
      address: () => '/circles',
    },
  }),
};
