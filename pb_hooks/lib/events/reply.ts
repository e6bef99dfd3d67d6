import { EVENT_DETAILS, type EventDetails } from '@/domain/events/event';
import { FULL, guestsProblem, MOST_WAITING, placesLeft, whyClosed } from '@/domain/events/places';
import { groupsOf } from '../core/access/groups';
import { countAll, findAll, findRecord, newRecord, type Row, valuesOf } from '../core/support/records';
import { isSigned, sign } from '../core/support/signatures';
import { Refused, refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { forgetThatDoorMade } from '../door/made-place';
import { nowOf } from './clock';
import { countTurnout } from './turnout';
import { lineFor } from './waiting-list';

type Context = WriteContext<'event.reply'>;

function refuse(message: string): never {
  throw new Refused({ code: 'closed', message });
}

function openEvent({ app, member, payload }: Context): [Row<'events'>, EventDetails] {
  const event = findRecord(app, 'events', payload.event);
  if (!event || !['', ...groupsOf(member)].includes(event.getString('circle'))) refuse('This event was removed.');
  const details = valuesOf(event, EVENT_DETAILS);
  const closed = whyClosed(details, nowOf(app));
  return closed ? refuse(closed) : [event, details];
}

const freeAt = (app: core.App, event: Row<'events'>): number =>
  placesLeft(event.getInt('capacity'), { ...countTurnout(app, event.id), waiting: lineFor(app, event).length });

function changePlace(context: Context, place: Row<'rsvps'>, guests: number): void {
  const more = guests - place.getInt('guests');
  if (more === 0) return;
  if (place.getBool('attended')) refuse('You have been ticked as there.');
  const [event, details] = openEvent(context);
  if (more > 0) refuseProblems({ guests: guestsProblem(guests, details) });
  if (more > freeAt(context.app, event)) refuse('There is no room for more guests. You keep the places that you had.');
  place.set('guests', guests);
  context.app.save(place);
}

function changeTurn(context: Context, turn: Row<'waitingList'>, guests: number): void {
  if (guests > turn.getInt('guests')) {
    const [event, details] = openEvent(context);
    refuseProblems({ guests: guestsProblem(guests, details) });
    if (turn.getInt('position') < countTurnout(context.app, event.id).waiting)
      refuse('Others are waiting behind you. To bring more guests, leave the waiting list and join it again.');
  }
  turn.set('guests', guests);
  context.app.save(turn);
}

function join(context: Context, guests: number, since: number): void {
  const { app, member, payload } = context;
  const [event, details] = openEvent(context);
  refuseProblems({ guests: guestsProblem(guests, details) });
  const [party, free] = [{ event: event.id, userId: member.id, guests }, freeAt(app, event)];
  if (guests < free) app.save(newRecord(app, 'rsvps', party));
  else if (!details.waitingList || !payload.wait) refuse(free > 0 ? `There is room for only ${free} of you.` : FULL);
  else if (countTurnout(app, event.id).waiting >= MOST_WAITING) refuse(`${FULL} So is its waiting list.`);
  else app.save(newRecord(app, 'waitingList', { ...party, since }));
}

/** Runs in the write's transaction, so the count cannot change between the check and the save. */
export const replyToEvent: WriteHandler<'event.reply'> = (context) => {
  const { app, id, member, payload, earlier } = context;
  const own = { event: payload.event, userId: member.id };
  const [[place], [turn]] = [findAll(app, 'rsvps', own), findAll(app, 'waitingList', own)];
  if (!payload.coming) {
    if (place?.getBool('attended')) refuse('You have been ticked as there.');
    if (turn) app.delete(turn);
    if (place) app.delete(place);
    return null;
  }
  // After a restore phones send their replies again in any order, and each keeps the turn that it had.
  const factsOf = (owner: string, at: number) => ['reply', owner, id, payload.event, at];
  const before = earlier?.result;
  const isResent = before && isSigned(app, factsOf(earlier.signedFor, before.since), before.seal);
  const since = isResent ? before.since : Date.now();
  if (isResent && place?.getBool('attended')) {
    // A door's phone came back first, and made the place without knowing its guests.
    place.set('guests', payload.guests ?? place.getInt('guests'));
    app.save(place);
  } else if (place) changePlace(context, place, payload.guests ?? place.getInt('guests'));
  else if (turn) changeTurn(context, turn, payload.guests ?? turn.getInt('guests'));
  else join(context, payload.guests ?? 0, since);
  if (place?.getBool('attended')) forgetThatDoorMade(app, payload.event, member.id);
  return { waiting: countAll(app, 'waitingList', own) > 0, since, seal: sign(app, factsOf(member.id, since)) };
};
