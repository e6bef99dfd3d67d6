// What happened at a door is not refused for the state of the ticket or the event. Only the right to keep it is checked.
import { DAY } from '@/domain/core/calendar';
import { can } from '@/domain/core/permissions';
import { checkAdmitted } from '@/domain/door/admission';
import { sourceOf } from '@/domain/money/source';
import { rightsOf } from '../core/access/rights';
import { findRecord, newRecord, type Row, setValues } from '../core/support/records';
import { formatInZone, readSettings } from '../core/support/settings';
import { isSigned, sign } from '../core/support/signatures';
import { signal } from '../core/sync/signals';
import { Refused, refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { auditAttendance } from '../events/audit-attendance';
import { reissueTicket } from '../events/reissue';
import { refund, takeCash } from '../money/till';
import { saveAdmission } from './admissions';
import { memberIn, tick, untick } from './attendance';
import { keepsDoor, maySee } from './keepers';
import { cashEntryOf, reportDoubles } from './report';

type Payload = WriteContext<'door.admit'>['payload'];

/** A time further back than this comes from a wrong clock, and could date cash before the book began. */
const LONGEST_OFFLINE = 60 * DAY;

function refuseStranger(): never {
  const message = 'You do not keep this door now. Ask an organiser to name you, then send this again from the door.';
  throw new Refused({ code: 'forbidden', message });
}

/** What an admission's signature covers. It leaves out a walk-in's name, which the phone drops after the event. */
function factsOf({ id, event, userId, code, holder, guests, cash }: Payload, at: number, booked: boolean): unknown[] {
  return ['door', id, event, userId, code, holder, guests, cash, at, booked];
}

function bookCash(app: core.App, row: Row<'admissions'>, fund: string, wasBooked: boolean): boolean {
  if (row.getInt('cash') === 0) return false;
  const event = findRecord(app, 'events', row.getString('event'));
  const cash = {
    id: cashEntryOf(row.id),
    source: sourceOf('events', row.getString('event')),
    amount: row.getInt('cash'),
    day: formatInZone(row.getInt('at'), readSettings(app).timeZone, '2006-01-02'),
    purpose: event && !event.getString('circle') ? `At the door: ${event.getString('title')}` : 'At an event’s door',
    fund: event?.getString('fund') ?? fund,
    userId: row.getString('userId'),
    enteredBy: row.getString('keeper'),
  };
  return takeCash(app, cash, wasBooked);
}

const handBack = (app: core.App, id: string, enteredBy: string): void =>
  refund(app, cashEntryOf(id), { reason: 'Undone at the door', enteredBy });

/** Reissues the ticket for cash that is not in the book. For booked cash, saving the entry does that. */
function followUnbookedCash(app: core.App, row: Row<'admissions'>): void {
  if (row.getInt('cash') > 0 && !row.getBool('booked'))
    reissueTicket(app, row.getString('event'), row.getString('userId'));
}

export const admit: WriteHandler<'door.admit'> = ({ app, member, payload, earlier }) => {
  // A restore can lose the duty too. Our signature shows that it was there when this first arrived.
  const claimed = earlier?.result;
  const sealed = claimed && isSigned(app, factsOf(payload, claimed.at, claimed.booked), claimed.seal) && claimed;
  if (!sealed && !keepsDoor(app, member, payload.event)) refuseStranger();
  const { values, problems } = checkAdmitted(payload);
  refuseProblems(problems);
  const answer = (at: number, booked: boolean) => ({ at, booked, seal: sign(app, factsOf(payload, at, booked)) });

  // A row whose `at` is 0 is a placeholder, left by an undo that arrived before its admission after a restore.
  const row = findRecord(app, 'admissions', payload.id) ?? newRecord(app, 'admissions', { id: payload.id });
  if (row.getInt('at') > 0) {
    if (row.getString('event') !== payload.event || row.getInt('cash') !== payload.cash)
      refuseProblems({ id: 'An admission needs an id of its own.' });
    return answer(row.getInt('at'), row.getBool('booked'));
  }

  const now = Date.now();
  const at = sealed ? sealed.at : Math.round(values.at > now - LONGEST_OFFLINE ? Math.min(values.at, now) : now);
  const event = findRecord(app, 'events', payload.event);
  const person = memberIn(app, payload.event, values);
  const { fund, ...admitted } = values;
  setValues(row, { ...admitted, at, userId: person?.id ?? '', keeper: member.id });
  const stands = !row.getBool('undone');
  if (event && person && values.holder && stands) row.set('madePlace', tick(app, event, person, values, member.id));
  // Cash that the book left out stays out, though a restore may bring it back after the opening balance.
  const wasLeftOut = sealed && !sealed.booked;
  row.set('booked', !wasLeftOut && bookCash(app, row, fund, Boolean(sealed)));
  if (!stands) handBack(app, row.id, member.id);
  if (!event) setValues(row, { userId: '', code: '', name: '' });
  saveAdmission(app, row);
  followUnbookedCash(app, row);
  if (event && person && stands) reportDoubles(app, event, person.id);
  signal(app, 'officers');
  return answer(at, row.getBool('booked'));
};

export const undo: WriteHandler<'door.undo'> = ({ app, member, payload, earlier }) => {
  const { id, event } = payload;
  const facts = ['door undo', id, event];
  const row = findRecord(app, 'admissions', id) ?? newRecord(app, 'admissions', { id, event });
  const held = findRecord(app, 'events', event);
  const isAnothers = !['', member.id].includes(row.getString('keeper'));
  const organises = can(rightsOf(member), 'events.manage') && maySee(member, held);
  if (!organises && !isSigned(app, facts, earlier?.result.seal)) {
    if (!keepsDoor(app, member, event)) refuseStranger();
    if (isAnothers)
      throw new Refused({ code: 'forbidden', message: 'Only that doorkeeper or an organiser can undo this.' });
  }
  if (row.getString('event') !== event) refuseProblems({ id: 'That admission is of another event.' });
  if (!row.getBool('undone')) {
    row.set('undone', true);
    saveAdmission(app, row);
    if (held && isAnothers)
      auditAttendance(
        app,
        { auth: member as never },
        held,
        'Undid another doorkeeper’s admission to',
        row.getString('userId'),
      );
    handBack(app, id, member.id);
    followUnbookedCash(app, row);
    if (row.getString('userId') && row.getBool('holder')) untick(app, event, row.getString('userId'));
    signal(app, 'officers');
  }
  return { seal: sign(app, facts) };
};
