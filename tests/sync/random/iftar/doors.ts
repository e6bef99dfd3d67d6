// What doorkeepers do, as their screen would let them: by the door's own rule, from a list that is as old as it is.
import { expect } from 'vitest';
import { ADMITTED } from '../../../../src/domain/door/admission';
import { admissionOf, indexList, judge, openDoor, readCode, readScan } from '../../../../src/domain/door/door';
import { withChanges } from '../../../../src/domain/door/list';
import { doorPath } from '../../../../src/domain/door/routes';
import { hmacUnder } from '../../../support/door';
import { newId } from '../../../support/server';
import { pick } from '../actions';
import { act, deedsOf, PRICE, untilAnswered } from './world';

export async function fetchList({ event }, keeper) {
  const ask = (cursor = '') => untilAnswered(keeper, () => keeper.online.send(doorPath(event.id, 'list'), { cursor }));
  keeper.list = withChanges(keeper.list, await ask(keeper.list?.cursor)) ?? (await ask());
}

export async function doorOf({ list, phone, member }) {
  const writes = await phone.outbox();
  const made = (type) => writes.filter((write) => write.type === type).map(({ payload }) => payload);
  const undone = made('door.undo').map(({ id }) => id);
  return openDoor(indexList(list), { keeper: member.id, admitted: made('door.admit'), undone });
}

/** They show the last ticket that they saw, even if they have cancelled since, or read out its code, or give their name. */
async function arrivalOf({ event }, person, { key }, n) {
  person.place = (await person.phone?.list('rsvps'))?.[0] ?? person.place;
  const { place, member } = person;
  const way = (n >> 2) % 6;
  if (!place || way === 0) return { userId: member.id };
  return way === 1 ? readCode(place.code, hmacUnder(key)) : readScan(place.ticket, event.id, hmacUnder(key));
}

function admit(world, keeper, admitted, person) {
  const { id: event, fund } = keeper.list.event;
  return act(world, keeper, 'door.admit', { ...admitted, id: newId(), at: Date.now(), event, fund }, { person });
}

async function comeTo(world, keeper, person, n) {
  const arrival = await arrivalOf(world, person, keeper.list, n);
  expect(arrival, 'what the door makes of a genuine ticket').toBeTypeOf('object');
  const judged = judge(await doorOf(keeper), arrival);
  world.count(`door says ${judged.verdict}`);
  const holder = judged.verdict !== 'alreadyIn';
  const guests = judged.hasTicket ? Math.max(0, judged.guestsLeft - (n % 3 === 0)) : Number(holder && n % 3 === 0);
  const asked = judged.hasTicket ? judged.due : PRICE * (holder + guests);
  const cash = n % 5 === 0 ? Math.min(asked, 2000) : asked;
  if (holder || guests || cash) await admit(world, keeper, admissionOf(judged, { holder, guests, cash }), person);
}

export const AT_THE_DOORS = {
  'come to a door': [4, (world, _, n) => comeTo(world, pick(world.doors, n >> 3), pick(world.people, n), n)],
  'come to both doors': [
    2,
    async (world, _, n) => {
      for (const keeper of world.doors) await comeTo(world, keeper, pick(world.people, n), n);
    },
  ],
  'walk in': [
    1,
    (world, _, n) => {
      const party = { name: `Visitor ${n}`, holder: true, walkIn: true, guests: n % 3, cash: PRICE * (n % 4) };
      return admit(world, pick(world.doors, n >> 2), { ...ADMITTED, ...party });
    },
  ],
  'undo an admission': [
    2,
    async (world, _, n) => {
      const undone = deedsOf(world, 'door.undo').map(({ payload }) => payload.id);
      const made = pick(
        deedsOf(world, 'door.admit').filter(({ payload }) => !undone.includes(payload.id)),
        n,
      );
      if (made) await act(world, made.user, 'door.undo', { id: made.payload.id, event: world.event.id });
    },
  ],
  'fetch the list': [1, (world, _, n) => fetchList(world, pick(world.doors, n))],
};
