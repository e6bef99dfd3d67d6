import { describe, expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { registeredRoutes } from '../support/routes';
import {
  anAnnouncement,
  anEvent,
  anOrder,
  aProduct,
  aQuiz,
  aResource,
  newId,
  PASSWORD,
  picture,
  RIGHT,
} from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { superuser, admin } = server;
const [guest, member, other] = [server.guest(), await server.member(), await server.member()];
const shopkeeper = await server.member();
await server.setRole(shopkeeper, 'shopkeeper');
const ROLES = { guest, member, other, shopkeeper, admin };

const product = await server.product();

const event = await admin.collection('events').create(anEvent());

const quiz = await admin.collection('quizzes').create(aQuiz());
await server.write(member, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
const [score] = await member.collection('quizScores').getFullList();

const entry = await admin.collection('audit').getFirstListItem('');

const NOBODY = [];
const OWNER = ['member'];
const ADMIN = ['admin'];
const STAFF = ['shopkeeper', 'admin'];
const MEMBERS = ['member', 'other', ...STAFF];
const EVERYONE = ['guest', ...MEMBERS];
const ownerAndAdminRead = { list: [...OWNER, ...ADMIN], view: [...OWNER, ...ADMIN] };
const adminsWrite = { create: ADMIN, update: ADMIN, delete: ADMIN };

const account = () => ({
  name: 'New',
  phone: '0772123456',
  email: `${newId()}@example.org`,
  password: PASSWORD,
  passwordConfirm: PASSWORD,
});
let days = 0;
const pastDay = () => addDays('2001-01-01', days++);
const aPastTerm = () => ({ post: 'postamir0000000', userId: member.id, firstDay: pastDay(), lastDay: pastDay() });
const ofMember = (values) => () => ({ collectionRef: '_pb_users_auth_', recordRef: member.id, ...values() });

/**
 * Who may do what. An operation that is left out is for nobody. `values` makes a valid record, which belongs to
 * `member` where records have an owner; `make` makes one by another way, and `target` is an existing one.
 */
const TABLE = {
  users: {
    ...ownerAndAdminRead,
    create: EVERYONE,
    update: OWNER,
    values: account,
    target: member.id,
  },
  settings: { list: EVERYONE, view: EVERYONE, update: ADMIN, values: () => ({}), target: 'associationmain' },
  supporters: { list: EVERYONE, view: EVERYONE, ...adminsWrite, values: () => ({ name: 'Alumni' }) },
  events: { list: MEMBERS, view: MEMBERS, ...adminsWrite, values: anEvent },
  products: { list: MEMBERS, view: MEMBERS, create: STAFF, update: STAFF, delete: STAFF, values: aProduct },
  members: { list: ADMIN, view: ADMIN, values: account, target: member.id },
  audit: { list: ADMIN, view: ADMIN, values: () => ({ topic: 'role', what: 'Made up', by: 'Me' }), target: entry.id },
  pages: { list: EVERYONE, view: EVERYONE, update: ADMIN, values: () => ({}), target: 'privacynotice00' },
  orders: {
    list: [...OWNER, ...STAFF],
    view: [...OWNER, ...STAFF],
    update: STAFF,
    delete: STAFF,
    values: () => ({ ...anOrder(product), userId: member.id }),
    make: () => server.order(member, product),
  },
  announcements: { list: MEMBERS, view: MEMBERS, ...adminsWrite, values: anAnnouncement },
  gallery: { list: MEMBERS, view: MEMBERS, ...adminsWrite, values: () => ({ image: picture() }) },
  resources: { list: MEMBERS, view: MEMBERS, ...adminsWrite, values: aResource },
  messages: {
    ...ownerAndAdminRead,
    update: ADMIN,
    delete: ADMIN,
    values: () => ({ message: 'Salaam', userId: member.id }),
  },
  rsvps: {
    ...ownerAndAdminRead,
    create: ADMIN,
    update: ADMIN,
    values: () => ({ event: event.id, userId: member.id }),
    make: async () =>
      superuser
        .collection('rsvps')
        .create({ event: (await admin.collection('events').create(anEvent())).id, userId: member.id }),
  },
  turnouts: { list: MEMBERS, view: MEMBERS, values: () => ({ event: event.id, going: 99 }) },
  quizzes: { list: ADMIN, view: ADMIN, ...adminsWrite, values: aQuiz },
  quizVersions: { list: ADMIN, view: ADMIN, values: () => ({ quizId: quiz.id }), target: quiz.version },
  quizScores: {
    ...ownerAndAdminRead,
    values: () => ({ userId: member.id, quizId: quiz.id, version: quiz.version, practice: true }),
    target: score.id,
  },
  committeePosts: { list: ADMIN, view: ADMIN, ...adminsWrite, values: () => ({ title: newId() }) },
  committeeTerms: { list: ADMIN, view: ADMIN, ...adminsWrite, values: aPastTerm },
  campusPlaces: {
    list: ADMIN,
    view: ADMIN,
    create: ADMIN,
    update: ADMIN,
    values: () => ({ list: 'hall', name: newId() }),
  },
  signals: { view: OWNER, values: () => ({}), target: member.id },
  _superusers: { values: account },
  _authOrigins: { list: OWNER, view: OWNER, delete: OWNER, values: ofMember(() => ({ fingerprint: newId() })) },
  _externalAuths: {
    list: OWNER,
    view: OWNER,
    delete: OWNER,
    values: ofMember(() => ({ provider: 'google', providerId: newId() })),
  },
  _mfas: { list: OWNER, view: OWNER, values: ofMember(() => ({ method: 'password' })) },
  _otps: { list: OWNER, view: OWNER, values: ofMember(() => ({ password: PASSWORD })) },
};

const OPERATIONS = {
  list: async (records, id) => (await records.getFullList()).some((record) => record.id === id),
  view: (records, id) => records.getOne(id),
  create: (records, _id, values) => records.create(values()),
  update: (records, id) => records.update(id, {}),
  delete: (records, id) => records.delete(id),
};

test('every collection is in the table', async () => {
  const names = (await superuser.collections.getFullList()).map(({ name }) => name);
  expect(Object.keys(TABLE).sort()).toEqual(names.sort());
});

describe.each(Object.entries(TABLE))('%s', (name, { values, make, target, ...may }) => {
  test.each(Object.keys(OPERATIONS))('%s', async (operation) => {
    const allowed = [];
    for (const [role, client] of Object.entries(ROLES)) {
      const id = target ?? (await (make?.() ?? superuser.collection(name).create(values()))).id;
      const done = await OPERATIONS[operation](client.collection(name), id, values).catch((error) => {
        expect([400, 403, 404]).toContain(error.status);
        return false;
      });
      if (done) allowed.push(role);
      if (!target && !(done && operation === 'delete')) await superuser.collection(name).delete(id);
    }
    expect(allowed).toEqual(may[operation] ?? NOBODY);
  });
});

test("a deleted member's token opens nothing", async () => {
  const gone = await server.member();
  await admin.collection('events').create(anEvent());
  await superuser.collection('users').delete(gone.id);
  expect(await gone.collection('events').getFullList()).toEqual([]);
});

const STRANGER = 'nobodyatall0000';

/** Who gets past each route's guard. A third entry fills its parameter, where an unknown id will not do. */
const ROUTES = [
  ['POST /api/jamaa/members', ADMIN],
  ['POST /api/jamaa/members/known', ADMIN],
  ['POST /api/jamaa/members/match', ADMIN],
  ['POST /api/jamaa/members/import', ADMIN],
  ['GET /api/jamaa/register/people', ADMIN],
  ['GET /api/jamaa/register/counts', ADMIN],
  ['GET /api/jamaa/register/doubles', ADMIN],
  ['POST /api/jamaa/register/not-doubles', ADMIN],
  ['POST /api/jamaa/register/merge', ADMIN],
  ['POST /api/jamaa/members/delete-all', ADMIN],
  ['PATCH /api/jamaa/members/{id}', ADMIN],
  ['DELETE /api/jamaa/members/{id}', ADMIN],
  ['POST /api/jamaa/members/{id}/link', ADMIN],
  ['DELETE /api/jamaa/members/{id}/link', ADMIN],
  ['GET /api/jamaa/search/{collection}', ADMIN, 'members'],
  ['GET /api/jamaa/search/{collection}', STAFF, 'orders'],
  ['GET /api/jamaa/search/{collection}', STAFF, 'products'],
  ...['users', 'events', 'resources', 'audit'].map((name) => ['GET /api/jamaa/search/{collection}', ADMIN, name]),
  ['POST /api/jamaa/handover', ADMIN],
  ['GET /api/jamaa/setup', ADMIN],
  ['POST /api/jamaa/setup/test-mail', ADMIN],
  ['GET /api/jamaa/sample', ADMIN],
  ['DELETE /api/jamaa/sample', ADMIN],
  ['POST /api/jamaa/exports', STAFF],
  ['GET /api/jamaa/overview', STAFF],
  ['GET /api/jamaa/orders/cash', STAFF],
  ['GET /api/jamaa/account', MEMBERS],
  ['POST /api/jamaa/account/delete', MEMBERS],
  ['GET /api/jamaa/push', MEMBERS],
  ['PUT /api/jamaa/push', MEMBERS],
  ['POST /api/jamaa/push/end', MEMBERS],
  ['POST /api/jamaa/push/test', MEMBERS],
  ['POST /api/jamaa/quizzes/{quiz}/mark-again', ADMIN, quiz.id],
  ['GET /api/jamaa/leaderboards/{quiz}', MEMBERS, quiz.id],
  ['GET /api/jamaa/history/{kind}', MEMBERS, 'events'],
  ['POST /api/jamaa/realtime/any-address', MEMBERS],
  ['PUT /api/jamaa/writes/{id}', MEMBERS],
  ['POST /api/jamaa/receipts/missing', MEMBERS],
  ['GET /data/resources.json', MEMBERS],
  ['GET /api/jamaa/pull', EVERYONE],
  ['POST /api/jamaa/receipts/standing', EVERYONE],
  ['POST /api/jamaa/session', EVERYONE],
  ['POST /api/jamaa/link', EVERYONE],
  ['GET /api/jamaa/translation/{verse}', EVERYONE, '1'],
  ['GET /assets/{file...}', EVERYONE],
  ['GET /icons/{file...}', EVERYONE, 'logo.svg'],
  ['GET /quran/{file...}', EVERYONE, 'v1/index.json'],
  ['GET /screenshots/{file...}', EVERYONE],
  ['GET /sw.js', EVERYONE],
  ['GET /robots.txt', EVERYONE],
  ['GET /manifest.webmanifest', EVERYONE],
  ['GET /prayer-times.ics', EVERYONE],
  ['GET /{path...}', EVERYONE, 'events'],
  ['POST /api/jamaa/operator', NOBODY],
];

test('every route that the server adds is in the table, and no other', () => {
  expect([...new Set(ROUTES.map(([route]) => route))].sort()).toEqual(registeredRoutes().sort());
});

test.for(ROUTES)('%s is for %j', async ([route, expected, parameter = STRANGER]) => {
  const [method, path] = route.replace(/\{.*?\}/g, parameter).split(' ');
  // A route for no account denies that it exists.
  const refusals = expected === NOBODY ? [404] : [401, 403];
  const allowed = [];
  for (const [role, as] of Object.entries(ROLES)) {
    const { status } = await server.call(path, { method, as: role !== 'guest' && as });
    expect(status, role).toBeLessThan(500);
    if (!refusals.includes(status)) allowed.push(role);
  }
  expect(allowed).toEqual(expected);
});
