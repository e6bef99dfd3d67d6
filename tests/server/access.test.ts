import { describe, expect, test } from 'vitest';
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

test.each([
  ['POST /members', ADMIN],
  ['POST /members/known', ADMIN],
  ['POST /members/import', ADMIN],
  ['POST /members/delete-all', ADMIN],
  ['PATCH /members/nobodyatall0000', ADMIN],
  ['DELETE /members/nobodyatall0000', ADMIN],
  ['POST /members/nobodyatall0000/link', ADMIN],
  ['GET /search/members', ADMIN],
  ['GET /search/orders', STAFF],
  ['GET /setup', ADMIN],
  ['POST /setup/test-mail', ADMIN],
  ['GET /sample', ADMIN],
  ['DELETE /sample', ADMIN],
  ['POST /exports', STAFF],
  ['GET /overview', STAFF],
  ['GET /orders/cash', STAFF],
  ['GET /account', MEMBERS],
  ['POST /account/delete', MEMBERS],
])('%s is for %j', async (route, expected) => {
  const [method, path] = route.split(' ');
  const allowed = [];
  for (const [role, as] of Object.entries(ROLES)) {
    const { status } = await server.call(`/api/jamaa${path}`, { method, as: role !== 'guest' && as });
    if (status !== 401 && status !== 403) allowed.push(role);
  }
  expect(allowed).toEqual(expected);
});
