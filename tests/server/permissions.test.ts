import { afterAll, describe, expect, test } from 'vitest';
import { gather } from '@/domain/core/registry';
import { OFFERED } from '@/domain/posts/offered-permissions';
import { startPushService } from '../support/push-service';
import { anAnnouncement, anEvent, aQuiz, aResource, newId, picture, RIGHT } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const service = await startPushService();
afterAll(service.close);
const server = await sharedServer(service.env);
const { admin, superuser } = server;
const [owner, officer, gone] = [await server.member(), await server.member(), await server.member()];
const { grant } = server;
const create = async (name, values) => (await superuser.collection(name).create(values)).id;

const product = await server.product();
const event = await create('events', anEvent());
const quiz = await admin.collection('quizzes').create(aQuiz());
await server.write(owner, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });

/** One record of each collection, none of them the officer's own. */
const RECORDS = {
  announcements: await create('announcements', anAnnouncement()),
  audit: (await admin.collection('audit').getFirstListItem('')).id,
  campusPlaces: await create('campusPlaces', { list: 'hall', name: 'Nile' }),
  events: event,
  gallery: await create('gallery', { image: picture() }),
  members: owner.id,
  messages: await create('messages', { message: 'Salaam', userId: owner.id }),
  orders: (await server.order(owner, product)).id,
  'orders of deleted members': (await server.order(gone, product)).id,
  pages: 'privacynotice00',
  committeePosts: 'postamir0000000',
  products: product.id,
  quizScores: (await owner.collection('quizScores').getFirstListItem('')).id,
  quizVersions: quiz.version,
  quizzes: quiz.id,
  resources: await create('resources', aResource()),
  rsvps: await create('rsvps', { event, userId: owner.id }),
  settings: 'associationmain',
  supporters: await create('supporters', { name: 'Alumni' }),
  committeeTerms: (await grant(await server.member(), ['events.manage'])).id,
  texts: 'glory0000000000',
  homeTexts: 'bukhari00000527',
  users: owner.id,
};
await superuser.collection('users').delete(gone.id);

const REGISTER = [
  'GET register/people',
  'GET register/counts',
  'GET register/doubles',
  'POST register/not-doubles',
  'POST register/merge',
  'POST members/match',
];
const ROUTES = [
  ...REGISTER,
  'GET orders/cash',
  'GET sample',
  'GET search/members',
  'GET search/orders',
  'GET setup',
  'POST handover',
  'POST members',
  'POST members/delete-all',
  'POST members/import',
  'POST members/known',
  'POST members/nobodyatall0000/link',
  'POST setup/test-mail',
];

async function everythingOpenTo(as) {
  const open = [];
  const note = (what, request) =>
    request.then(
      () => open.push(what),
      (error) => expect([403, 404]).toContain(error.status),
    );
  for (const [name, id] of Object.entries(RECORDS)) {
    const records = as.collection(name.split(' ')[0]);
    await note(`read ${name}`, records.getOne(id));
    if (name !== 'members') await note(`edit ${name}`, records.update(id, {}));
  }
  const isLetIn = async (method, path, body) =>
    (await server.call(`/api/jamaa/${path}`, { as, method, body })).status !== 403;
  for (const route of ROUTES) if (await isLetIn(...route.split(' '))) open.push(route);
  for (const what of Object.keys(gather('downloads')))
    if (await isLetIn('POST', 'exports', { what, count: 0 })) open.push(`export ${what}`);
  const figures = await server.call('/api/jamaa/overview', { as });
  return [...open, ...(figures.status === 200 ? Object.keys(figures.body).map((name) => `figure ${name}`) : [])];
}

const ORDERS = [
  ...['read orders', 'edit orders', 'export orders', 'GET orders/cash', 'GET search/orders'],
  ...['figure pendingOrders', 'figure shopMoney', 'figure sales'],
];
const OPENS = {
  'adhkar.manage': ['edit texts', 'edit homeTexts'],
  'announcements.manage': ['edit announcements'],
  'events.manage': ['edit events', 'read rsvps', 'edit rsvps', 'read users', 'export attendance'],
  'gallery.manage': ['edit gallery', 'edit supporters'],
  'members.manage': [
    ...['read members', 'read users', 'export users', 'figure members', 'GET search/members'],
    ...['POST members', 'POST members/import', 'POST members/known', 'POST members/nobodyatall0000/link'],
    ...['read campusPlaces', 'edit campusPlaces', 'export the voters’ roll', ...REGISTER],
  ],
  'members.register': [],
  'messages.answer': ['read messages', 'edit messages', 'figure unreadMessages'],
  'money.confirm': ['figure toConfirm'],
  'money.manage': ['export dues', 'export the book'],
  'orders.manage': ORDERS,
  'orders.oversee': [],
  'orders.manage orders.oversee': [...ORDERS, 'read orders of deleted members', 'edit orders of deleted members'],
  'prayer.manage': ['edit settings'],
  'products.manage': ['edit products'],
  'quizzes.manage': [
    ...['read quizzes', 'edit quizzes', 'read quizVersions', 'read quizScores'],
    ...['read users', 'export quiz results'],
  ],
  'record.read': ['read audit'],
  'resources.manage': ['edit resources'],
  'server.manage': ['GET sample', 'GET setup', 'POST setup/test-mail', 'figure diskFull', 'figure failedMail'],
  'settings.manage': ['edit settings', 'edit pages', 'figure donationChanges', 'figure restores'],
};
const openToAll = await everythingOpenTo(officer);

// A permission that is not listed must open none of the above.
test.each([...new Set([...Object.keys(OPENS), ...OFFERED])])(
  '%s opens its own duty and no other',
  async (permissions) => {
    await grant(officer, permissions.split(' '));
    const gained = (await everythingOpenTo(officer)).filter((what) => !openToAll.includes(what));
    expect(gained.sort()).toEqual((OPENS[permissions] ?? []).toSorted());
  },
);

test('a permission that is taken back closes everything, for the same token', async () => {
  await grant(officer, OFFERED);
  await grant(officer, []);
  expect(await everythingOpenTo(officer)).toEqual(openToAll);
});

test('prayer.manage changes the prayer settings and no others, and settings.manage changes both', async () => {
  const statusOf = (values) =>
    officer
      .collection('settings')
      .update('associationmain', values)
      .then(
        () => 200,
        (error) => error.status,
      );
  const others = [
    { donationNumber: '0772123456', donationPayee: 'Me' },
    { 'transportFee+': 1 },
    { logo: picture() },
    { timeZone: 'Africa/Nairobi' },
  ];
  await grant(officer, ['prayer.manage']);
  for (const values of others) expect(await statusOf({ ...values, ishaOffset: 1 })).toBe(403);
  expect(await statusOf({ ishaOffset: 2 })).toBe(200);
  await grant(officer, ['settings.manage']);
  for (const fee of ['transportFee+', 'transportFee-']) expect(await statusOf({ ishaOffset: 0, [fee]: 1 })).toBe(200);
  for (const timeZone of ['Africa/Nairobi', 'Africa/Kampala']) expect(await statusOf({ timeZone })).toBe(200);
});

describe.each(['permissions', 'permissions+', 'groups', '+groups'])('a member who sends "%s"', (field) => {
  const claim = { [field]: field.includes('groups') ? ['sisters00000000'] : ['orders.manage'] };
  const rightsOf = async (id) => {
    const { permissions, groups } = await superuser.collection('users').getOne(id);
    return [...(permissions ?? []), ...(groups ?? [])];
  };

  test('gains nothing at sign-up', async () => {
    expect(await rightsOf((await server.member(claim)).id)).toEqual([]);
  });

  test('gains nothing by an edit', async () => {
    await owner.collection('users').update(owner.id, claim);
    expect(await rightsOf(owner.id)).toEqual([]);
  });
});

test.each([
  { permissions: ['orders.manage'] },
  { permissions: 'orders.manage' },
  { permissions: { 'orders.manage': true } },
  { groups: ['circlecommittee'] },
])('the dashboard is told why it cannot set %j', async (values) => {
  const problems = await refusal(superuser.collection('users').update(owner.id, values));
  expect(problems[Object.keys(values)[0]]).toMatch(/from their posts and circles/);
});

test('the dashboard can save an officer’s whole form', async () => {
  await grant(officer, ['events.manage', 'gallery.manage']);
  const form = await superuser.collection('users').getOne(officer.id);
  expect((await superuser.collection('users').update(officer.id, { ...form, name: 'Hawa' })).name).toBe('Hawa');
});

describe('one permission does not lead to another', async () => {
  const organiser = await server.member();
  await grant(organiser, ['events.manage']);
  const statusOf = async (method, path, body) =>
    (await server.call(`/api/jamaa/members/${path}`, { as: officer, method, body })).status;

  test.each([
    ['a reset link', 'POST', '/link', undefined, 200],
    ['a new email', 'PATCH', '', { email: `${newId()}@example.org` }, 204],
    ['a deletion', 'DELETE', '', undefined, 204],
  ])('by %s', async (_how, method, path, body, forPlainMember) => {
    await grant(officer, ['members.manage']);
    const statuses = [];
    for (const { id } of [admin, organiser, await server.member()])
      statuses.push(await statusOf(method, id + path, body));
    expect(statuses).toEqual([403, 403, forPlainMember]);
  });

  test.each(['shopkeeper', 'admin'])(
    'by the role of %s, even with every permission that a post can have',
    async (role) => {
      await grant(officer, OFFERED);
      const statuses = [await statusOf('PATCH', owner.id, { role }), await statusOf('PATCH', officer.id, { role })];
      expect(statuses).toEqual([403, 403]);
    },
  );
});

test('the push of a new order goes to whoever has the permission, and not to other officers', async () => {
  const phones = [];
  for (const permission of ['messages.answer', 'orders.manage']) {
    const [as, phone] = [await server.member(), service.newPhone()];
    await grant(as, [permission]);
    await as.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: ['newOrders'] } });
    phones.push(phone);
  }
  await server.order(owner, product);
  // Both would leave in one batch.
  await expect.poll(() => phones[1].requests).toHaveLength(1);
  expect(phones[0].requests).toEqual([]);
});
