import { createHmac } from 'node:crypto';
import { ADMITTED } from '../../src/domain/door/admission';
import { doorPath } from '../../src/domain/door/routes';
import { newId } from './server';

export const hmacUnder = (key) => (text) => createHmac('sha256', key).update(text).digest('hex');

export const nameKeeper = (server, event, member, { as = server.admin, method = 'PUT' } = {}) =>
  server.call(doorPath(event.id, `keepers/${member.id}`), { as, method });

/** The payload of `door.admit`. */
export const anAdmission = (event, values = {}) => ({
  ...ADMITTED,
  ...{ id: newId(), event: event.id, holder: true, at: Date.now() },
  ...values,
});

export const reportOf = (server, event) => server.admin.send(doorPath(event.id, 'report'), {});
