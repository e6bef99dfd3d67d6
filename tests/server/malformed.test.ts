import { expect, test } from 'vitest';
import { mutations, ODD } from '../support/odd-values';
import { registeredRoutes } from '../support/routes';
import { aLine, anEvent, anOrder, aQuiz, newId, RIGHT } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin } = server;
const [member, product] = [await server.member(), await server.product()];
await server.grant(member, ['members.register']);
const [event, quiz] = [
  await admin.collection('events').create(anEvent()),
  await admin.collection('quizzes').create(aQuiz()),
];

// From the server itself, so that a new route is tried without being listed here.
const ROUTES = registeredRoutes().map((route) => route.split(' '));
const TAKES_NO_BODY = /\/members\/.*\/link$|test-mail$|money\/share$|\/keepers\//;

const DEEP = `${'['.repeat(30_000)}${']'.repeat(30_000)}`;
const BODIES = [
  '',
  '{',
  '[]',
  'null',
  '7',
  '"text"',
  '{}',
  '{"a":1}x',
  '\u0000\ufffd',
  '--x\r\nbroken',
  DEEP,
  `{"other":${DEEP}}`,
  'a'.repeat(2_000_000),
];
const TYPES = ['application/json', 'multipart/form-data; boundary=x', 'multipart/form-data', 'text/plain'];

/** PocketBase answers so when one of our handlers has thrown by accident. */
const isAccident = ({ status, body }) => status >= 500 || /^Something went wrong while/.test(body?.message);

test('the routes were found', () => {
  expect(ROUTES).toEqual(
    expect.arrayContaining([
      ['PUT', '/api/jamaa/writes/{id}'],
      ['GET', '/api/jamaa/pull'],
    ]),
  );
});

const WITH_BODY = ROUTES.filter(
  ([method, path]) => ['POST', 'PUT', 'PATCH'].includes(method) && !TAKES_NO_BODY.test(path),
);

test.each(WITH_BODY)('%s %s answers a malformed body with a 4xx that says why', async (method, path) => {
  const wrong = [];
  for (const type of TYPES) {
    for (const body of BODIES) {
      const reply = await server.call(path.replace('{id}', member.id), {
        as: admin,
        method,
        body,
        headers: { 'Content-Type': type },
      });
      if (reply.status < 400 || isAccident(reply)) wrong.push([type, body.slice(0, 20), reply.status, reply.text]);
    }
  }
  expect(wrong).toEqual([]);
});

test.each(ROUTES)('%s %s takes an odd address or token calmly', async (method, path) => {
  const wrong = [];
  for (const odd of ['%00', '%ff', "'%22", '..%2F..', '1e999', 'a'.repeat(3000)]) {
    for (const token of [admin.token, 'a.b.c', `a.${btoa('{"id":{}}')}.c`]) {
      const address = `${path.replace(/\{.*\}/, odd)}?cursor=${odd}.${odd}.${admin.id}`;
      const reply = await server.call(address, { as: { token }, method });
      if (isAccident(reply)) wrong.push([address.slice(0, 60), token.slice(0, 9), reply.text]);
    }
  }
  expect(wrong).toEqual([]);
});

test.each([
  ['profile.update', { name: 'Amina', phone: '0772123456', removePhoto: false }],
  ['event.reply', { event: event.id, coming: true }],
  ['message.send', { message: 'Salaam', photo: '' }],
  ['quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT, showName: true }],
  ['quiz.name', { quizId: quiz.id, showName: true }],
  ['order.place', anOrder(product, { lines: [aLine(product)] })],
  ['order.cancel', { order: newId() }],
  ['details.update', { changes: { hallId: newId() }, seen: [{ hallId: '' }] }],
  ['person.register', { person: { name: 'Hawa', hallId: newId() }, hall: 'Nile', agreed: true }],
])('%s is answered whatever is in it, so that it cannot block a phone’s outbox', async (type, valid) => {
  const wrong = [];
  for (const write of [...mutations({ payload: valid, earlier: { number: '1', sold: {}, seal: '' } })].slice(
    ODD.length,
  )) {
    const { body, text } = await server.write(member, type, write.payload, { earlier: write.earlier });
    if (!body.outcome) wrong.push([JSON.stringify(write).slice(0, 300), text]);
  }
  expect(wrong).toEqual([]);
});

const PERSON = { name: 'Hawa', email: 'hawa@example.org', phone: '0772123456' };
const SUBSCRIPTION = {
  endpoint: `${server.address}/push`,
  p256dh: `B${'a'.repeat(86)}`,
  auth: 'a'.repeat(22),
  kinds: ['Fajr'],
  lead: 0,
  pausedUntil: '',
};

test.each([
  ['POST', 'members', PERSON],
  ['PATCH', `members/${member.id}`, { ...PERSON, email: member.email, role: 'user' }],
  ['POST', 'members/known', { emails: [PERSON.email] }],
  ['POST', 'members/match', { members: [{ ...PERSON, hall: 'Nile', studentNumber: '1' }] }],
  ['POST', 'members/import', { members: [PERSON], invite: true, fill: true }],
  ['POST', 'register/not-doubles', { ids: [member.id, 'nobodyatall0000'] }],
  ['POST', 'register/merge', { keep: member.id, remove: 'nobodyatall0000', take: ['name'], seen: ['2020'] }],
  ['POST', 'members/delete-all', { confirm: 'no', before: '2020', ticket: 'none' }],
  ['POST', 'exports', { what: 'users', count: 1 }],
  ['POST', 'receipts/missing', { ids: [newId()] }],
  ['POST', 'receipts/standing', { owner: member.id, ids: [newId()] }],
  ['POST', 'account/delete', { password: 'not this one' }],
  ['PUT', 'push', SUBSCRIPTION],
  ['POST', 'push/test', { endpoint: SUBSCRIPTION.endpoint }],
  ['POST', 'push/end', { endpoint: SUBSCRIPTION.endpoint }],
])('%s %s takes an odd value in any field calmly', async (method, path, valid) => {
  const wrong = [];
  for (const body of mutations(valid)) {
    const reply = await server.call(`/api/jamaa/${path}`, { as: admin, method, body: JSON.stringify(body) });
    if (isAccident(reply)) wrong.push([JSON.stringify(body).slice(0, 200), reply.text]);
  }
  expect(wrong).toEqual([]);
});
