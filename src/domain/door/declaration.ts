import * as v from 'valibot';
import { MINUTE } from '../core/calendar';
import { collection, kind, write } from '../core/declare';
import { isId } from '../core/ids';
import { optionalText } from '../core/schemas';
import { ADMITTED, RECORDED } from './admission';

// Neither has API rules: they can be about a circle's event, so routes of ours serve them.
export const collections = {
  doorkeepers: kind({
    audience: { owner: 'userId' },
    fields: { event: '' },
    serverFields: { userId: '', created: '' },
    rules: {},
    confidential: true,
    watchedByOfficers: true,
    sendsNotices: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
  admissions: collection({
    fields: { event: '', holder: false, guests: 0, cash: 0, at: 0, undone: false },
    /** `seq` orders an event's changes. `madePlace` says that the door made the member's reply, so an undo removes it. */
    serverFields: { ...ADMITTED, ...RECORDED, seq: 0, madePlace: false, created: '' },
    rules: {},
    confidential: true,
    personal: { field: 'userId', exported: true, whenMemberGoes: 'unlink' },
  }),
};

const id = v.pipe(v.string(), v.check(isId, 'An id is 15 lower-case letters or digits.'));
const number = v.optional(v.number(), 0);
const flag = v.optional(v.boolean(), false);

/** A door of 2,000 that was offline sends them all at once. */
const BY_THE_THOUSAND = {
  rate: { most: 5000, per: 10 * MINUTE, of: 'admissions' },
  onlyOwnRate: true,
  quiet: true,
};
const address = ({ payload }: { payload: { event: string } }): string => `/door/${payload.event}`;

export const writes = {
  /** `fund` is the event's as the door knew it, in case the event is deleted before this arrives. */
  'door.admit': write({
    payload: v.object({
      ...{ id, event: id, userId: optionalText, code: optionalText, name: optionalText, fund: optionalText },
      ...{ holder: flag, walkIn: flag, guests: number, cash: number, at: number },
    }),
    result: v.object({ at: v.number(), booked: v.boolean(), seal: v.string() }),
    ...BY_THE_THOUSAND,
    words: {
      name: 'Admission',
      received: () => 'Admitted',
      refused: () => 'An admission was not accepted',
      address,
    },
  }),
  /** By the doorkeeper who made the admission, or by an organiser. */
  'door.undo': write({
    payload: v.object({ id, event: id }),
    result: v.object({ seal: v.string() }),
    ...BY_THE_THOUSAND,
    words: {
      name: 'Undoing of an admission',
      received: () => 'Undone',
      refused: () => 'An admission was not undone',
      address,
    },
  }),
};
