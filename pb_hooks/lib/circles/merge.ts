import { countAll, findAll, findRecord, present, setValues } from '../core/support/records';

/** Of two records for one circle an approved one stays, or else the kept member's. */
function settleDoubleMemberships(app: core.App, kept: string, removed: string): void {
  // The lead's notices would pass to the other account, and her mail would be dropped, so she would never be told.
  if (countAll(app, 'circleLeads', { userId: removed }) > 0)
    throw new BadRequestError('Keep the account that leads a circle, or first remove them as its lead.');
  for (const approved of findAll(app, 'circleMembers', { userId: removed, state: 'approved' })) {
    const [twin] = findAll(app, 'circleMembers', { userId: kept, circle: approved.getString('circle') });
    if (twin && twin.getString('state') !== 'approved') app.delete(twin);
  }
}

/** Makes notices about the removed account name the kept one, so that the lead learns whose it now is. */
function passOnNotices(app: core.App, kept: string, removed: string): void {
  const name = present(findRecord(app, 'users', kept)).getString('name');
  for (const notice of findAll(app, 'circleNotices', { aboutId: removed })) {
    setValues(notice, { about: `${notice.getString('about')}, merged into ${name}`, aboutId: kept });
    app.save(notice);
  }
}

export function prepareMerge(app: core.App, kept: string, removed: string): void {
  settleDoubleMemberships(app, kept, removed);
  passOnNotices(app, kept, removed);
}
