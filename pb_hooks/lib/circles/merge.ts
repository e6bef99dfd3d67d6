import { countAll, findAll } from '../core/support/records';

/** Of two records for one circle an approved one stays, or else the kept member's. */
export function settleDoubleMemberships(app: core.App, kept: string, removed: string): void {
  // The lead's notices would pass to the other account, and her mail would be dropped, so she would never be told.
  if (countAll(app, 'circleLeads', { userId: removed }) > 0)
    throw new BadRequestError('Keep the account that leads a circle, or first remove them as its lead.');
  for (const approved of findAll(app, 'circleMembers', { userId: removed, state: 'approved' })) {
    const [twin] = findAll(app, 'circleMembers', { userId: kept, circle: approved.getString('circle') });
    if (twin && twin.getString('state') !== 'approved') app.delete(twin);
  }
}
