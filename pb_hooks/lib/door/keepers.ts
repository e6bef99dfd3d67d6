import { formatDay } from '@/domain/core/calendar';
import { groupsOf, isOpenTo } from '../core/access/groups';
import { requirePermission } from '../core/access/rights';
import { both, forAsLongAs, ofMember, queuePush } from '../core/push/queue';
import { countAll, findAll, findRecord, newRecord, present, type Row } from '../core/support/records';
import { execute } from '../core/support/sql';
import { auditAttendance } from '../events/audit-attendance';

/** Limited, because each doorkeeper's phone gets every name on the register. */
const MOST_KEEPERS = 30;

export const maySee = (member: Row<'users'>, event: Row<'events'> | null): boolean =>
  ['', ...groupsOf(member)].includes(event?.getString('circle') ?? '');

/** The duty outlasts its event, so that a door's cash can still arrive. */
export const keepsDoor = (app: core.App, member: Row<'users'>, event: string): boolean =>
  countAll(app, 'doorkeepers', { event, userId: member.id }) > 0 && maySee(member, findRecord(app, 'events', event));

/** The event in the address of an organiser's request. */
export function organisedEvent(e: core.RequestEvent): Row<'events'> {
  requirePermission(e, 'events.manage');
  const event = findRecord(e.app, 'events', present(e.request).pathValue('event'));
  if (!event || !isOpenTo(e, event as never)) throw new NotFoundError('This event was not found.');
  return event;
}

function tell(app: core.App, userId: string, event: Row<'events'>): void {
  const group = event.getString('circle');
  const stillNamed = forAsLongAs({ group, record: { collection: 'doorkeepers', field: 'event', id: event.id } });
  queuePush(app, both(ofMember(userId), stillNamed), {
    title: `You keep the door on ${formatDay(event.getString('date'))}`,
    body: `${group ? '' : `${event.getString('title')}. `}Open this once with a network, and the door will work without one.`,
    path: `/door/${event.id}`,
    tag: `doorkeeper ${event.id}`,
  });
}

export function nameKeeper(e: core.RequestEvent): void {
  const event = organisedEvent(e);
  const member = findRecord(e.app, 'users', present(e.request).pathValue('member'));
  if (!member) throw new NotFoundError('This member was not found.');
  if (!member.email()) throw new BadRequestError('They have no account to sign in with. Add their email first.');
  if (!maySee(member, event)) throw new BadRequestError('This is a circle’s event, and they are not in the circle.');
  const duty = { event: event.id, userId: member.id };
  e.app.runInTransaction((app) => {
    if (countAll(app, 'doorkeepers', duty) > 0) return;
    if (countAll(app, 'doorkeepers', { event: event.id }) >= MOST_KEEPERS)
      throw new BadRequestError(`An event can have at most ${MOST_KEEPERS} doorkeepers.`);
    app.save(newRecord(app, 'doorkeepers', duty));
    auditAttendance(app, e, event, 'Named a doorkeeper for', member.id);
    tell(app, member.id, event);
  });
  e.noContent(204);
}

export function removeKeeper(e: core.RequestEvent): void {
  const [event, userId] = [organisedEvent(e), present(e.request).pathValue('member')];
  e.app.runInTransaction((app) => {
    for (const duty of findAll(app, 'doorkeepers', { event: event.id, userId })) {
      app.delete(duty);
      auditAttendance(app, e, event, 'Removed a doorkeeper from', userId);
    }
  });
  e.noContent(204);
}

export function mergeKeepers(app: core.App, kept: string, removed: string): void {
  execute(app, 'UPDATE admissions SET keeper = {:kept} WHERE keeper = {:removed}', { kept, removed });
}
