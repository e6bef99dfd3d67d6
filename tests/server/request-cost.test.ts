import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { QUEUES } from '../../src/domain/core/request-queues';
import { listen } from '../support/realtime';
import { anEvent, aResource, newId, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

// Fresh, for passwords that take their real time.
const server = await sharedServer({ RATE_LIMITS: 'true', TRUSTED_PROXY_HEADER: 'X-Test-Address' }, { fresh: true });
const { admin } = server;
const [member, event] = [await server.member(), await admin.collection('events').create(anEvent())];
await server.write(member, 'event.reply', { event: event.id, coming: true });

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const from = (address) => ({ 'X-Test-Address': address });
const FORM = 'multipart/form-data; boundary=x';
const part = (name, bytes, file = '') =>
  `--x\r\nContent-Disposition: form-data; name="${name}"${file}\r\n\r\n${'a'.repeat(bytes)}`;

/** Sends the start of a body and never its end, so an answer shows that the server did not wait for the rest. */
function begin(method, path, headers, start) {
  const sending = request(server.address + path, { method, headers, agent: false }).on('error', () => {});
  onTestFinished(() => void sending.destroy());
  sending.flushHeaders();
  sending.write(start);
  return sending;
}

async function answerTo(sending) {
  const [response] = await once(sending, 'response');
  return [response.statusCode, (await json(response)).message];
}

/**
 * Go discards this much of a body with no length before it answers. No more is sent, since bytes that the server never
 * reads would reset the connection and lose the answer.
 */
const DISCARDED = 257 * 1024;
const startOfBody = (headers, limit) => (headers['Content-Length'] ? '' : '{"x":['.padEnd(limit + DISCARDED, '{},'));

const ROUTES = [
  ['POST', '/api/collections/users/records', '64 kB'],
  ['PATCH', `/api/collections/users/records/${member.id}`, '64 kB'],
  ['POST', '/api/collections/quizzes/records', '64 kB'],
  ['GET', '/api/collections/settings/records', '64 kB'],
  ['POST', '/api/collections/users/auth-with-password', '64 kB'],
  ['POST', '/api/realtime', '64 kB'],
  ['POST', '/api/batch', '64 kB'],
  ['POST', '/api/jamaa/receipts/standing', '256 kB'],
];

test.each(ROUTES)('%s %s refuses much JSON unread, with or without a length', async (method, path, limit) => {
  for (const length of [{ 'Content-Length': 30_000_000 }, { 'Transfer-Encoding': 'chunked' }]) {
    for (const token of [{}, { Authorization: member.token }]) {
      const headers = { 'Content-Type': 'application/json', ...length, ...token };
      const sending = begin(method, path, headers, startOfBody(length, Number.parseInt(limit, 10) * 1024));
      expect(await answerTo(sending)).toEqual([413, `This request can have at most ${limit} of text.`]);
    }
  }
});

test('so is JSON inside a form', async () => {
  const body = new FormData();
  body.set('@jsonPayload', `{"x":[${'{},'.repeat(200_000)}{}]}`);
  const reply = await server.call('/api/collections/users/records', { method: 'POST', body });
  expect([reply.status, reply.body.message]).toEqual([413, 'This request can have at most 64 kB of text.']);
});

test.each([
  ['with', { 'Content-Length': 19_900_000 }],
  ['without', { 'Transfer-Encoding': 'chunked' }],
])('a sign-up with a large avatar is refused unread, %s a length', async (_how, length) => {
  const start = length['Content-Length'] ? '' : part('avatar', 1024 * 1024 + DISCARDED, '; filename="a.jpg"');
  const sending = begin('POST', '/api/collections/users/records', { 'Content-Type': FORM, ...length }, start);
  expect(await answerTo(sending)).toEqual([413, 'Without signing in, a request can be at most 1 MB, with its files.']);
});

const list = (collection, query, as = member) =>
  server.call(`/api/collections/${collection}/records?${new URLSearchParams(query)}`, { as });
const CHAIN = 'rsvps_via_event.event.rsvps_via_event';

test.each([
  ['events', { sort: `-${CHAIN}.created` }, 'chain of back-relations; the limit is one'],
  ['events', { filter: `title != "\\"" && (${CHAIN}.id ?!= "")` }, 'chain of back-relations'],
  ['events', { filter: `id != "" // it's\n && ${CHAIN}.id ?!= ''` }, 'chain of back-relations'],
  ['events', { filter: `(id != "" // ) && ${CHAIN}.id ?!= ""` }, 'a comment with a bracket'],
  ['events', { filter: `id != "" // \0 && ${CHAIN}.id ?!= ""` }, 'a comment with a bracket'],
  ['events', { expand: CHAIN }, 'chain of back-relations'],
  ['events', { expand: 'rsvps(event).event.rsvps(event)' }, 'chain of back-relations'],
  ['users', { filter: 'orders_via_userId.id ?!= ""', sort: 'messages_via_userId.id' }, 'follow 2 back-relations'],
  ['events', { filter: 'rsvps_via_event.event = rsvps_via_event.event' }, 'with a back-relation'],
  ['events', { filter: times(5, () => 'rsvps_via_event.id != ""').join('&&') }, '5 times; the limit is 4'],
  ['orders', { expand: times(9, () => 'userId').join() }, 'expands 9 relations; the limit is 8'],
])('a list of %s with %o is refused by its shape, for admins too', async (collection, query, reason) => {
  for (const as of [member, admin])
    expect(await list(collection, query, as)).toMatchObject({ status: 400, text: expect.stringContaining(reason) });
});

test('so is a single record, and a subscription', async () => {
  const reason = /chain of back-relations/;
  await expect(member.collection('events').getOne(event.id, { expand: CHAIN })).rejects.toThrow(reason);
  const options = encodeURIComponent(JSON.stringify({ query: { filter: `${CHAIN}.id ?!= ""` } }));
  await expect(listen(server, member, [`events/*?options=${options}`])).rejects.toThrow(reason);
});

test.each([
  ['events', { filter: `rsvps_via_event.userId ?= "${member.id}"`, sort: '-rsvps_via_event.created' }],
  ['events', { expand: 'rsvps_via_event.userId,turnouts_via_event' }],
  ['events', { filter: `title != "${CHAIN}"` }],
  ['events', { filter: 'rsvps_via_event.id ?!= "" // those with a reply' }],
  ['rsvps', { expand: 'event.turnouts_via_event,userId', sort: 'event.date' }],
])('an ordinary list of %s with %o is answered', async (collection, query) => {
  expect((await list(collection, query)).body.items).toHaveLength(1);
});

test('an expand may end in a back-relation, until a page would repeat too many records', async () => {
  const [buyer, product, expand] = [await server.member(), await server.product(), 'userId.orders_via_userId'];
  const { id } = await server.order(buyer, product);
  for (let count = 1; count < 45; count++) await server.order(buyer, product);
  onTestFinished(() => server.sql(`DELETE FROM orders WHERE userId = '${buyer.id}'`));
  const brought = (order) => order.expand.userId.expand.orders_via_userId.length;
  expect(brought(await buyer.collection('orders').getOne(id, { expand }))).toBe(45);
  for (const as of [buyer, admin]) {
    expect((await list('orders', { expand, perPage: 44 }, as)).body.items.map(brought)).toEqual(times(44, () => 45));
    for (const spelling of [expand, 'userId.orders(userId)', `.${expand}`]) {
      expect(await list('orders', { expand: spelling, perPage: 45 }, as)).toMatchObject({
        status: 400,
        text: expect.stringContaining('the limit is 2000 such records in a page'),
      });
    }
  }
  expect((await list('orders', { expand: 'userId.nothing_via_userId' }, buyer)).status).toBe(200);
});

test.each(['filter', 'sort', 'expand', 'fields'])('a long %s is refused on any route', async (option) => {
  const { status, body } = await server.call(`/api/health?${option}=${'a'.repeat(3501)}`);
  expect([status, body.message]).toEqual([400, `“${option}” can have at most 3500 characters.`]);
});

test('a list can pick 100 fields, and no more', async () => {
  const pick = (count) => list('events', { fields: ['id', ...times(count - 1, (index) => `f${index}`)].join() });
  expect((await pick(100)).body.items).toEqual([{ id: event.id }]);
  expect((await pick(101)).body.message).toBe('This picks 101 fields; the limit is 100.');
});

test('a failed request takes little room in the log, however long its headers', async () => {
  const mark = newId();
  const headers = { Referer: 'r'.repeat(4000), 'User-Agent': 'u'.repeat(4000) };
  await server.call(`/api/collections/settings/records?${mark}&filter=${'z'.repeat(3400)}=1`, { headers });
  const logged = () => server.superuser.logs.getList(1, 1, { filter: `message ~ "${mark}"` });
  await expect.poll(async () => (await logged()).totalItems).toBe(1);
  expect(JSON.stringify((await logged()).items[0]).length).toBeLessThan(5500);
});

test('headers or an address past their limit are refused in words', async () => {
  const long = 'a'.repeat(33 * 1024);
  for (const reply of [
    await server.call('/api/health', { headers: { 'X-Long': long } }),
    await server.call(`/api/health?x=${long}`),
  ]) {
    expect([reply.status, reply.body.message]).toEqual([431, expect.stringContaining('at most 32 kB')]);
  }
  expect((await server.call('/api/health', { headers: { 'X-Long': long.slice(2048) } })).status).toBe(200);
});

const getRecord = (pb) => pb.collection('events').getOne(event.id);
const getList = (pb) => pb.collection('events').getFirstListItem('');

test.each([
  ['an officer', 500, 'records', getRecord],
  ['an officer', 500, 'lists', getList],
  ['a member', 150, 'records', getRecord],
  ['a member', 40, 'lists', getList],
])('the script of %s that asks for %i %s at once gets them all', async (who, count, _what, ask) => {
  const script = who === 'a member' ? await server.member() : admin;
  expect((await Promise.all(times(count, () => ask(script)))).map(({ id }) => id)).toEqual(
    times(count, () => event.id),
  );
});

test('one account’s lists are limited, and nobody else’s with them', async () => {
  const greedy = await server.member();
  let [answered, reply] = [-1, undefined];
  do reply = await list('settings', { skipTotal: 1, fields: 'id' }, greedy);
  while (++answered < 700 && reply.status === 200);
  expect([answered, reply.status]).toEqual([600, 429]);
  expect(reply.body.message).toContain('too many requests for lists: the limit is 600 in 1 min');
  expect((await list('events', {})).status).toBe(200);
});

test('a connection has a limit of topics', async () => {
  const topics = times(31, () => `signals/${newId()}`);
  await expect(listen(server, member, topics)).rejects.toThrow('at most 30 topics');
});

test('a network that opens too many connections is told the limit, and those it has go on', async () => {
  const heard = await listen(server, member, ['events/*']);
  const address = from('10.9.8.7');
  const opening = request(`${server.address}/api/realtime`, { headers: address, agent: false }).end();
  onTestFinished(() => void opening.destroy());
  const [greeting] = await once((await once(opening, 'response'))[0], 'data');
  const [, clientId] = String(greeting).match(/"clientId":"(\w+)"/);
  // With no topic it stays a new connection, so one stands for many.
  const subscribe = () => server.call('/api/realtime', { method: 'POST', body: { clientId }, headers: address });
  for (let sent = 0; sent < 1200; sent += 10) {
    expect((await Promise.all(times(10, subscribe))).map(({ status }) => status)).toEqual(times(10, () => 204));
  }
  expect((await subscribe()).body.message).toContain('too many realtime connections: the limit is 1200 in 1 min');
  await admin.collection('events').update(event.id, { location: 'Library' });
  await expect.poll(() => heard.text).toContain('Library');
});

test('a connection that never subscribes is closed, and one that has is kept', async () => {
  const heard = await listen(server, member, ['events/*']);
  const [silent] = await once(request(`${server.address}/api/realtime`, { agent: false }).end(), 'response');
  silent.resume();
  await expect.poll(() => server.superuser.crons.run('jamaa-sweep').then(() => silent.complete)).toBe(true);
  await admin.collection('events').update(event.id, { location: 'Main hall' });
  await expect.poll(() => heard.text).toContain('Main hall');
});

test('a long list of orders is compressed, and shows the audit trail to the shop alone', async () => {
  const [buyer, product] = [await server.member(), await server.product()];
  for (let count = 0; count < 7; count++) await server.order(buyer, product);
  const trails = (orders) => orders.map((order) => order.auditTrail?.length);
  for (const [as, trail] of [
    [admin, 1],
    [server.superuser, 1],
    [buyer, undefined],
  ]) {
    const plain = await list('orders', {}, as);
    expect(plain.headers.get('Content-Encoding')).toBe('gzip');
    expect(trails(plain.body.items)).toEqual(times(7, () => trail));
    const { items } = (await list('orders', { expand: 'userId' }, as)).body;
    expect(items.map((order) => [order.auditTrail?.length, order.expand.userId.id])).toEqual(
      times(7, () => [trail, buyer.id]),
    );
    const { expand } = await as.collection('users').getOne(buyer.id, { expand: 'orders_via_userId' });
    expect(trails(expand.orders_via_userId)).toEqual(times(7, () => trail));
  }
});

test('in a rush of sign-ins some are told to wait and why, and another network still gets its turn', async () => {
  const signIn = (identity, headers) =>
    server.call('/api/collections/users/auth-with-password', {
      method: 'POST',
      body: { identity, password: PASSWORD },
      headers,
    });
  const rush = times(QUEUES.passwords.share + 25, () => signIn(`${newId()}@example.org`, from('192.0.2.1')));
  const tryLaterReason = await Promise.any(
    rush.map(async (reply) => ((await reply).status === 503 ? reply : Promise.reject())),
  );
  expect([tryLaterReason.headers.get('Retry-After'), tryLaterReason.body.message]).toEqual([
    '5',
    QUEUES.passwords.busy,
  ]);
  expect((await signIn(member.email, from('192.0.2.2'))).status).toBe(200);
  await Promise.all(rush);
});

test('one network’s unfinished requests keep out neither other networks nor the committee', async () => {
  // As long as a member's photo, which is not cut off within seconds when the server is crowded.
  const headers = { ...from('192.0.2.3'), Authorization: member.token, 'Content-Length': 200_000 };
  const pull = async (options) => (await server.call('/api/jamaa/pull', options)).status;
  const hang = (count) => times(count, () => begin('POST', '/api/jamaa/receipts/standing', headers, '{'));
  hang(QUEUES.requests.share);
  const isFull = async () => {
    // One may have been turned away while the last pull held a place.
    hang(5);
    return (await pull({ headers: from('192.0.2.3') })) === 503;
  };
  await expect.poll(isFull, { interval: 300, timeout: 40_000 }).toBe(true);
  expect(await pull({ as: member, headers: from('192.0.2.4') })).toBe(200);
  expect(await pull({ as: admin, headers: from('192.0.2.3') })).toBe(200);
});

test('unverified accounts on one network can store only so much in an hour', async () => {
  const send = (as, address) =>
    server.call(`/api/jamaa/writes/${newId()}`, {
      as,
      method: 'PUT',
      body: {
        format: 1,
        owner: as.id,
        type: 'event.reply',
        payload: { event: event.id, coming: true },
        padding: 'a'.repeat(250_000),
      },
      headers: from(address),
    });
  const stranger = await server.member();
  for (let count = 0; count < 42; count++) expect((await send(stranger, '192.0.2.5')).status).toBe(200);
  expect(await send(member, '192.0.2.5')).toMatchObject({
    status: 429,
    text: expect.stringContaining('limit of 10 MB an hour'),
  });
  expect((await send(member, '192.0.2.6')).status).toBe(200);
  await server.superuser.collection('users').update(member.id, { verified: true });
  expect((await send(member, '192.0.2.5')).status).toBe(200);
});

test('a large PDF goes up, leaves nothing behind, and comes down from any byte', async () => {
  const file = new File(['%PDF-1.7\n', Buffer.alloc(3_000_000, 'a'), 'END'], 'book.pdf');
  const stored = await admin.collection('resources').create(aResource({ file }));
  await expect.poll(() => readdirSync(join(server.dataDir, '.jamaa/tmp'))).toEqual([]);
  const rest = await server.call(`/api/files/resources/${stored.id}/${stored.file}`, {
    headers: { Range: `bytes=${file.size - 4}-` },
  });
  expect([rest.status, rest.text]).toEqual([206, 'aEND']);
});

test('a download that is not read holds up nobody’s list', async () => {
  const file = new File(['%PDF-1.7\n', Buffer.alloc(20_000_000)], 'book.pdf');
  const stored = await admin.collection('resources').create(aResource({ file }));
  const path = `/api/files/resources/${stored.id}/${stored.file}?expand=x`;
  // More of them than could each have had their turn while the list waited.
  await Promise.all(times(6, () => once(begin('GET', path, {}, '').end(), 'response')));
  expect((await list('events', {})).status).toBe(200);
});
