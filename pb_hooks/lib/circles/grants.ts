import { type Grant, refreshRights } from '../core/access/grants';
import { countAll, findAll, recordOf, setValues, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';
import { signal } from '../core/sync/signals';
import { leadOf } from './leads';
import { withdrawNotices } from './notices';

export function grantsOf(app: core.App, userId: string): Grant[] {
  const memberships = findAll(app, 'circleMembers', { userId, state: 'approved' });
  return [
    ...memberships.map((membership) => ({ groups: [membership.getString('circle')] })),
    ...findAll(app, 'circleLeads', { userId }).map((lead) => ({ groups: [lead.getString('circle'), lead.id] })),
  ];
}

export function followLead(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    e.next();
    refreshRights(tx, recordOf(e, 'circleLeads').getString('userId'));
  });
}

export function followMembership(e: core.RecordEvent): void {
  const membership = recordOf(e, 'circleMembers');
  const circle = membership.getString('circle');
  inTransaction(e, (tx) => {
    e.next();
    refreshRights(tx, membership.getString('userId'));
    const lead = leadOf(tx, circle);
    if (!lead) return;
    signal(tx, `group:${lead.id}`);
    if (countAll(tx, 'circleMembers', { circle, state: 'asked' }) === 0)
      withdrawNotices(tx, lead.getString('userId'), 'requests');
  });
}

/** Keeps the copies of a member's name true. A notice about a deleted member stays, without it. */
export function followAccount(e: core.RecordEvent): void {
  const member = recordOf(e, 'users');
  const { name } = valuesOf(member, { name: '' });
  const renamed = name !== member.original().getString('name');
  inTransaction(e, (tx) => {
    e.next();
    for (const lead of renamed ? findAll(tx, 'circleLeads', { userId: member.id }) : []) {
      lead.set('name', name);
      tx.save(lead);
    }
    for (const notice of e.type === 'delete' ? findAll(tx, 'circleNotices', { aboutId: member.id }) : []) {
      setValues(notice, { about: 'Someone whose account has been deleted', aboutId: '' });
      tx.save(notice);
    }
  });
}
