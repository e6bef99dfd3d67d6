import { once } from 'node:events';
import { request } from 'node:http';
import { filePath, picturePath } from '../../../src/domain/core/pictures';
import { blankJpeg, blankPng, grainyPng, hex, sideways } from '../../support/pictures';
import { anEvent, anOrder, aProduct, newId, PASSWORD, startServer } from '../../support/server';
import { percentile, report, sleep, timed } from '../measure';
import { filledServer } from '../seed';
import { reportPeakMemory, restart } from '../usage';

const AT_ONCE = 4;
const PERSON = { name: 'Amina', phone: '0772123456' };
const all = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

function expectThat(holds, what) {
  if (!holds) throw new Error(`Not as it should be: ${JSON.stringify(what)}`);
}

/** The server answers and hangs up while the body is still going, and the sender may notice either first. */
async function isRefused(server, path, headers, body) {
  const sending = request(server.address + path, { method: 'POST', headers, agent: false }).on('error', () => {});
  sending.write(body);
  const refused = await once(sending, 'response').then(
    ([{ statusCode }]) => statusCode === 413,
    ({ code }) => code === 'ECONNRESET' || code === 'EPIPE',
  );
  sending.destroy();
  return refused;
}

/** Asks again while the server says to wait, as the app does. */
async function inTurn(ask) {
  let reply = await ask();
  for (let tries = 1; reply.status === 503 && tries < 10; tries++)
    reply = await sleep(5000 * (1 + Math.random())).then(ask);
  return reply;
}

const asPhoto = (makePhoto, outcome) => async (server) => {
  const photo = makePhoto();
  await all(AT_ONCE, async () => {
    const member = await server.member();
    const { body } = await inTurn(() => server.write(member, 'profile.update', PERSON, { files: { photo } }));
    expectThat(body.outcome === outcome, body);
    const { avatar } = await member.collection('users').getOne(member.id);
    await server.call(`${filePath('users', member.id, avatar)}?thumb=256x256&token=${await member.files.getToken()}`);
  });
};

/** An admin's pictures are stored whole, so each thumbnail decodes one again. */
const asPosters = (makePicture) => async (server) => {
  const image = makePicture();
  const events = [];
  for (let count = 0; count < AT_ONCE; count++)
    events.push(await server.admin.collection('events').create(anEvent({ image })));
  await all(AT_ONCE, (index) =>
    server.call(`${filePath('events', events[index].id, events[index].image)}?thumb=100x100`),
  );
};

const asJson = (length) => async (server) => {
  const body = Buffer.from(`{"x":[${'{},'.repeat(10_000_000)}{}]}`);
  const headers = { 'Content-Type': 'application/json', ...(length && { 'Content-Length': body.length }) };
  const refused = await all(AT_ONCE, () => isRefused(server, '/api/collections/users/records', headers, body));
  expectThat(refused.every(Boolean), refused);
};

async function asAvatars(server) {
  const avatar = new File([hex('ffd8ffe000104a464946'), Buffer.alloc(19_900_000, 7)], 'a.jpg');
  const account = () => ({ ...PERSON, email: `${newId()}@example.org`, password: PASSWORD, passwordConfirm: PASSWORD });
  await all(AT_ONCE, () =>
    server
      .guest()
      .collection('users')
      .create({ ...account(), avatar })
      .catch(() => undefined),
  );
  const { totalItems } = await server.superuser.collection('users').getList(1, 1, { filter: 'avatar != ""' });
  expectThat(totalItems === 0, totalItems);
}

async function largestProducts(server) {
  const padding = Buffer.alloc(19_000_000);
  const images = Array.from({ length: 10 }, () => new File([blankJpeg(2000, 1500), padding], 'photo.jpg'));
  const body = new FormData();
  body.set('@jsonPayload', JSON.stringify(aProduct({ images: undefined })));
  for (const image of images) body.append('images', image);
  const create = () => server.call('/api/collections/products/records', { as: server.admin, method: 'POST', body });
  for (const reply of await all(AT_ONCE, () => inTurn(create))) expectThat(reply.status === 200, reply.body);
}

async function unfinishedRequests(server) {
  const options = { method: 'POST', headers: { 'Content-Length': 100 }, agent: false };
  const open = Array.from({ length: 2000 }, () => request(`${server.address}/api/jamaa/receipts/standing`, options));
  for (const sending of open) sending.on('error', () => {}).write('{');
  await sleep(10_000);
  for (const sending of open) sending.destroy();
}

/** As a script's `Promise.all` does: nothing is sent twice. */
const burst = (ask) => async (server) => {
  const replies = await all(500, () => ask(server));
  expectThat(
    replies.every(({ status }) => status === 200),
    replies.map(({ status }) => status),
  );
};

const ON_AN_EMPTY_SITE = {
  'sign-ups with 19.9 MB of noise as avatar': asAvatars,
  'profile photos of 20,000 × 20,000': asPhoto(() => blankPng(20_000, 20_000), 'refused'),
  'profile photos of 60,000 × 60,000': asPhoto(() => blankPng(60_000, 60_000), 'refused'),
  'profile photos at the limit, a sideways JPEG of 25 megapixels': asPhoto(
    () => blankJpeg(5000, 5000, { before: sideways }),
    'received',
  ),
  'pictures at the limit and their thumbnails, the same JPEG': asPosters(() =>
    blankJpeg(5000, 5000, { before: sideways }),
  ),
  'the same, a progressive JPEG': asPosters(() => blankJpeg(3535, 3535, { passes: 10, before: sideways })),
  'the same, a see-through PNG': asPosters(() => blankPng(5000, 5000, { depth: 8, channels: 4 })),
  'products with ten pictures of 19 MB': largestProducts,
  'bodies of 30 MB of JSON': asJson(true),
  'the same with no length': asJson(false),
};

async function oneNewThumbnail(server) {
  const event = await server.admin.collection('events').create(anEvent({ image: grainyPng(3) }));
  await all(60, () => inTurn(() => server.call(picturePath('events', event, 'full'))));
}

const CROWDS = {
  '60 phones that ask for one new thumbnail': oneNewThumbnail,
  '2,000 requests that never end': unfinishedRequests,
  async '2,000 whole requests at once'(server) {
    const as = await server.member();
    await all(2000, () => server.call('/api/jamaa/pull', { as }));
  },
  'an officer’s 500 lists at once': burst((server) =>
    server.call('/api/collections/events/records', { as: server.admin }),
  ),
  'an officer’s 500 new events at once': burst((server) =>
    server.call('/api/collections/events/records', { as: server.admin, method: 'POST', body: anEvent() }),
  ),
};

/** 130 lists from each of four members, over an event with 300 replies, while a fifth orders. */
async function manyLists(server, sort, measure) {
  const members = await all(AT_ONCE, () => server.member());
  const order = () => server.write(server.someMember, 'order.place', anOrder(server.someProduct));
  const waits = [];
  let done = false;
  const listing = all(AT_ONCE * 130, (index) =>
    server.call(`/api/collections/events/records?perPage=1000&sort=${sort}`, { as: members[index % AT_ONCE] }),
  ).finally(() => {
    done = true;
  });
  do waits.push(await timed(() => inTurn(order)));
  while (!(await sleep(500).then(() => done)));
  await listing;
  reportPeakMemory(server, `Peak memory, 4 × 130 lists ${measure}`);
  const median = Math.round(percentile(waits, 0.5));
  report('Another member’s order meanwhile, median', `${median} ms`, '1 s', median <= 1000);
}

async function onALargeSite() {
  const server = await filledServer(10);
  const { id } = await server.admin.collection('events').create(anEvent());
  await server.sql(
    `INSERT INTO rsvps (id, event, userId) SELECT 'rc' || substr(id, 3), '${id}', id FROM users LIMIT 300`,
  );
  for (const [sort, measure] of [
    ['rsvps_via_event.event.rsvps_via_event.event.rsvps_via_event.created', 'sorted by a chain of back-relations'],
    ['rsvps_via_event.created', 'of 1,000 events, sorted by one back-relation'],
  ]) {
    await restart(server);
    await manyLists(server, sort, measure);
  }
  await restart(server);
  await all(AT_ONCE, () => server.admin.collection('orders').getList(1, 1000, { expand: 'userId' }));
  reportPeakMemory(server, 'Peak memory, 4 lists of 1,000 orders with their buyers');
}

/** What one request can cost, at and beyond each limit. One run each, on a server that has just started. */
export default async function costly() {
  const server = await startServer();
  try {
    for (const [name, work] of Object.entries(ON_AN_EMPTY_SITE)) {
      await restart(server);
      await work(server);
      reportPeakMemory(server, `Peak memory, 4 at once: ${name}`);
    }
    for (const [name, work] of Object.entries(CROWDS)) {
      await restart(server);
      await work(server);
      reportPeakMemory(server, `Peak memory, ${name}`);
    }
  } finally {
    await server.close();
  }
  await onALargeSite();
}
