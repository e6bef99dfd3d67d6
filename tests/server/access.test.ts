import { describe, expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { COLLECTIONS } from '@/domain/core/collections';
import { BROTHERS, CIRCLES, SISTERS } from '@/domain/core/groups';
import { gather } from '@/domain/core/registry';
import { groupPathOf } from '@/domain/core/restricted';
import { WRITES } from '@/domain/core/writes';
import { castActors } from '../support/actors';
import { aClaim, aDraft, anAppeal, anExpense, aSemester, book } from '../support/book';
import { registeredRoutes } from '../support/routes';
import {
  aLine,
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
import { addStubTranslation, someDetails } from '../support/translations';

const server = await sharedServer();
const { superuser, admin } = server;
const { actors, inside, appointments } = await castActors(server);
const { member } = actors;

const product = await server.product();
const counted = await server.product({ stock: { M: 5 } });
const move = await admin.collection('stockMoves').getFirstListItem(`product = "${counted.id}"`);
const sale = (await server.write(admin, 'stall.sell', { lines: [aLine(counted)], method: 'cash' })).body.id;

const quiz = await admin.collection('quizzes').create(aQuiz());
await server.write(member, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
const [score] = await member.collection('quizScores').getFullList();

await server.write(member, 'circle.ask', { circle: SISTERS });
await server.write(actors[`lead of ${SISTERS}`], 'circle.decide', {
  circle: SISTERS,
  member: member.id,
  state: 'declined',
});
const ownRecordOf = async (name) => (await superuser.collection(name).getFirstListItem(`userId = "${member.id}"`)).id;

const gift = await book(server, admin, aDraft({ userId: member.id }));
const expense = await book(server, admin, anExpense());
const claim = (await server.write(member, 'claim.make', aClaim())).body.id;
const semester = await admin.collection('duesSemesters').create(aSemester());

const NOBODY = [];
const OWNER = ['member'];
const EVERYONE = Object.keys(actors);
const MEMBERS = EVERYONE.filter((name) => name !== 'guest');
const ADMIN = EVERYONE.filter((name) => name.startsWith('admin'));
const OFFICERS = [...ADMIN, 'shopkeeper', ...EVERYONE.filter((name) => name.includes('.'))];

const permissionsInTables = new Set();

/** Those who have any of these permissions. */
function holding(...permissions) {
  for (const permission of permissions) permissionsInTables.add(permission);
  const shopkeeper = permissions.some((permission) =>
    ['orders.manage', 'products.manage', 'stall.sell'].includes(permission),
  );
  return [...ADMIN, ...(shopkeeper ? ['shopkeeper'] : []), ...EVERYONE.filter((name) => permissions.includes(name))];
}
const among = (some, others) => some.filter((name) => others.includes(name));
const readBy = (...readers) => ({ list: readers.flat(), view: readers.flat() });
const writtenBy = (writers) => ({ create: writers, update: writers, delete: writers });
const managedBy = (permission, readers = holding(permission)) => ({
  ...readBy(readers),
  ...writtenBy(holding(permission)),
});
const clearedBy = (permission) => ({ ...readBy(OWNER, holding(permission)), delete: holding(permission) });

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

const anEventOf = async (circle) => (await superuser.collection('events').create(anEvent({ circle }))).id;
const someEvent = await anEventOf('');
const keptEvent = await anEventOf('');
await superuser.collection('doorkeepers').create({ event: keptEvent, userId: member.id });

/** Only the server writes the audit log, so this does it in SQL. */
async function entryFor(readers, topic, keptTo = '') {
  const target = newId();
  await server.sql(`INSERT INTO audit (id, topic, keptTo) VALUES ('${target}', '${topic}', '${keptTo}')`);
  return { ...readBy(readers), values: () => ({ topic, what: 'Made up', by: 'Me' }), target };
}

/** These can be kept to a circle. Each makes the `TABLE` row for records of one circle, or with '' of none. */
const KEPT = {
  audit: (circle) => entryFor(holding('record.read'), 'news', circle),
  events: (circle) => ({ ...managedBy('events.manage', MEMBERS), values: () => anEvent({ circle }) }),
  announcements: (circle) => ({
    ...managedBy('announcements.manage', MEMBERS),
    values: () => anAnnouncement({ circle }),
  }),
  gallery: (circle) => ({ ...managedBy('gallery.manage', MEMBERS), values: () => ({ image: picture(), circle }) }),
  resources: (circle) => ({ ...managedBy('resources.manage', MEMBERS), values: () => aResource({ circle }) }),
  async rsvps(circle) {
    const values = { event: await anEventOf(circle), userId: member.id };
    const organisers = holding('events.manage');
    const writers = { create: organisers, update: organisers, delete: organisers };
    return { ...readBy(OWNER, organisers), ...writers, values: () => values };
  },
  async waitingList(circle) {
    // Cancelled, so that nobody is given a place.
    const { id } = await superuser.collection('events').create(anEvent({ circle, cancelled: true }));
    return { ...clearedBy('events.manage'), values: () => ({ event: id, userId: member.id }) };
  },
  async turnouts(circle) {
    const event = await anEventOf(circle);
    await superuser.collection('rsvps').create({ event, userId: member.id });
    return { ...readBy(MEMBERS), values: () => ({ event, going: 99 }), target: event };
  },
};

function messagesTo(readers, toLead) {
  const values = () => ({ message: 'Salaam', userId: member.id, toLead });
  return { ...readBy(OWNER, readers), update: readers, delete: readers, values };
}

const overseers = among(holding('orders.manage'), holding('orders.oversee'));

const treasurers = holding('money.manage');
const setUpByTreasurers = { ...managedBy('money.manage', MEMBERS), delete: NOBODY, stays: true };

/**
 * Who may do what, by collection, which is a row's first word. An operation that is left out is for nobody. `values`
 * makes a valid record, which belongs to `member` where records have an owner; `make` makes one by another way, and
 * `target` is an existing one. One that `stays` cannot be deleted even by a superuser.
 */
const TABLE = {
  users: {
    ...readBy(OWNER, holding('members.manage', 'events.manage', 'quizzes.manage')),
    create: EVERYONE,
    update: OWNER,
    values: account,
    target: member.id,
  },
  settings: {
    ...readBy(EVERYONE),
    update: holding('settings.manage', 'prayer.manage'),
    values: () => ({}),
    target: 'associationmain',
  },
  supporters: { ...managedBy('gallery.manage', EVERYONE), values: () => ({ name: 'Alumni' }) },
  texts: {
    ...managedBy('adhkar.manage', MEMBERS),
    values: () => ({ section: 'hadith', arabic: 'الدين النصيحة', english: 'Sincerity', source: 'Muslim 55' }),
  },
  homeTexts: { ...readBy(EVERYONE), update: holding('adhkar.manage'), values: () => ({}), target: 'bukhari00000527' },
  products: { ...managedBy('products.manage', MEMBERS), values: aProduct },
  members: { ...readBy(holding('members.manage')), values: account, target: member.id },
  'audit of who came': await entryFor(among(holding('record.read'), holding('events.manage')), 'attendance'),
  'audit of payers': await entryFor(among(holding('record.read'), treasurers), 'payer'),
  pages: { ...readBy(EVERYONE), update: holding('settings.manage'), values: () => ({}), target: 'privacynotice00' },
  orders: {
    ...readBy(OWNER, holding('orders.manage')),
    update: holding('orders.manage'),
    delete: holding('orders.manage'),
    values: () => ({ ...anOrder(product), userId: member.id }),
    make: () => server.order(member, product),
  },
  'orders of deleted members': {
    ...readBy(overseers),
    update: overseers,
    delete: overseers,
    values: () => anOrder(product),
    async make() {
      const order = await server.order(member, product);
      await server.sql(`UPDATE orders SET userId = '' WHERE id = '${order.id}'`);
      return order;
    },
  },
  messages: messagesTo(holding('messages.answer'), ''),
  quizzes: { ...managedBy('quizzes.manage'), values: aQuiz },
  quizVersions: { ...readBy(holding('quizzes.manage')), values: () => ({ quizId: quiz.id }), target: quiz.version },
  quizScores: {
    ...readBy(OWNER, holding('quizzes.manage')),
    values: () => ({ userId: member.id, quizId: quiz.id, version: quiz.version, practice: true }),
    target: score.id,
  },
  committeePosts: { ...managedBy('posts.manage'), values: () => ({ title: newId() }) },
  committeeTerms: { ...managedBy('posts.manage'), values: aPastTerm },
  circleLeads: {
    ...readBy(MEMBERS),
    values: () => ({ circle: SISTERS, userId: member.id }),
    target: appointments[SISTERS].id,
  },
  circleMembers: {
    values: () => ({ circle: BROTHERS, userId: member.id, state: 'approved' }),
    target: await ownRecordOf('circleMembers'),
  },
  circleNotices: { values: () => ({ userId: member.id, text: 'Made up' }), target: await ownRecordOf('circleNotices') },
  campusPlaces: { ...managedBy('members.manage'), delete: NOBODY, values: () => ({ list: 'hall', name: newId() }) },
  bookAccounts: { ...setUpByTreasurers, values: () => ({ name: newId(), type: 'bank' }) },
  bookFunds: { ...setUpByTreasurers, values: () => anAppeal({ name: newId() }) },
  duesSemesters: { ...setUpByTreasurers, values: () => aSemester({ firstDay: pastDay(), lastDay: pastDay() }) },
  bookEntries: { ...readBy(treasurers), values: aDraft, target: gift },
  'bookEntries that need a second officer': {
    ...readBy(holding('money.manage', 'money.confirm')),
    values: anExpense,
    target: expense,
  },
  bookMonths: { ...readBy(treasurers), values: () => ({ month: '2026-01' }), target: 'month2026030000' },
  bookReceipts: { ...readBy(OWNER, treasurers), values: () => ({ userId: member.id, amount: 1 }), target: gift },
  bookClaims: { ...readBy(OWNER, treasurers), values: () => aClaim({ userId: member.id }), target: claim },
  duesWaivers: {
    ...managedBy('money.manage', [...OWNER, ...treasurers]),
    update: NOBODY,
    values: () => ({ userId: member.id, semester: semester.id }),
  },
  doorkeepers: { values: () => ({ event: newId(), userId: member.id }) },
  admissions: { values: () => ({ event: keptEvent, userId: member.id, holder: true }) },
  readings: { values: () => ({ userId: member.id }) },
  bookmarks: { values: () => ({ userId: member.id, verse: 1 }) },
  ticketCodes: { values: () => ({ event: someEvent, userId: member.id, code: newId() }) },
  stockMoves: { ...readBy(holding('products.manage')), values: () => ({ size: 'M' }), target: move.id },
  stallSales: { ...readBy(holding('stall.sell', 'money.manage')), values: () => ({ total: 1 }), target: sale },
  translations: {
    ...managedBy('translations.manage', MEMBERS),
    create: NOBODY,
    values: someDetails,
    make: () => addStubTranslation(server),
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
  // With no filter, since PocketBase slows down filtered lists that find nothing.
  list: async (records, id) => (await records.getFullList({ fields: 'id' })).some((record) => record.id === id),
  view: (records, id) => records.getOne(id),
  create: (records, _id, values) => records.create(values()),
  update: (records, id) => records.update(id, {}),
  delete: (records, id) => records.delete(id),
};

for (const [name, rowFor] of Object.entries(KEPT)) {
  TABLE[name] = await rowFor('');
  for (const circle of CIRCLES) {
    const row = await rowFor(circle);
    // Of those who could otherwise, only the circle's members can. A member's own reply stays theirs to read.
    const left = [...inside[circle], ...(['rsvps', 'waitingList'].includes(name) ? OWNER : [])];
    for (const operation of Object.keys(OPERATIONS)) row[operation] &&= among(row[operation], left);
    TABLE[`${name} of ${circle}`] = row;
  }
}
for (const [circle, { id }] of Object.entries(appointments)) {
  const lead = [`lead of ${circle}`];
  TABLE[`messages to the lead of ${circle}`] = messagesTo(lead, id);
  TABLE[`signals of the lead of ${circle}`] = { view: lead, values: () => ({}), target: id };
}
for (const circle of CIRCLES)
  TABLE[`signals of ${circle}`] = { view: inside[circle], values: () => ({}), target: circle };

const collectionOf = (row) => row.split(' ')[0];
const distinct = (values) => [...new Set(values)].sort();

test('every collection is in the table', async () => {
  const names = (await superuser.collections.getFullList()).map(({ name }) => name);
  expect(distinct(Object.keys(TABLE).map(collectionOf))).toEqual(names.sort());
});

test('every collection that can be restricted is tried with circles, and every circle has actors', () => {
  const restricted = Object.keys(COLLECTIONS).filter((name) => groupPathOf(COLLECTIONS[name]));
  expect(distinct([...Object.keys(KEPT), 'messages'])).toEqual(restricted.sort());
  expect(Object.keys(inside).sort()).toEqual(CIRCLES.toSorted());
});

const GUARDED_WRITES = [
  ['person.register', holding('members.register')],
  ...['book.enter', 'book.reverse', 'book.name', 'book.close', 'claim.dismiss'].map((type) => [type, treasurers]),
  ['book.confirm', holding('money.confirm')],
  ['order.settle', holding('orders.manage')],
  ['shop.mobileMoney', treasurers],
  ...['stock.deliver', 'stock.recount'].map((type) => [type, holding('products.manage')]),
  ...['stall.sell', 'stall.undo'].map((type) => [type, holding('stall.sell')]),
];

test('every write that needs a permission is in the table', () => {
  const guarded = Object.keys(WRITES).filter((type) => WRITES[type].permission);
  expect(GUARDED_WRITES.map(([type]) => type).sort()).toEqual(guarded.sort());
});

test.for(GUARDED_WRITES)('the write %s lets in just those in its row', async ([type, expected]) => {
  const allowed = [];
  for (const name of MEMBERS)
    if ((await server.write(actors[name], type, {})).body.refusal?.code !== 'forbidden') allowed.push(name);
  expect(allowed.sort()).toEqual(distinct(expected));
});

test('every permission is in the tables, and no other', () => {
  expect(distinct(permissionsInTables)).toEqual(Object.keys(gather('permissions')).sort());
});

describe.each(Object.entries(TABLE))('%s', (row, { values, make, target, stays, ...may }) => {
  const name = collectionOf(row);
  const remove = (id) => stays || superuser.collection(name).delete(id);
  test.each(Object.keys(OPERATIONS))('%s', async (operation) => {
    const allowed = [];
    let id = target;
    for (const [actor, client] of Object.entries(actors)) {
      if (operation !== 'create') id ??= (await (make?.() ?? superuser.collection(name).create(values()))).id;
      const done = await OPERATIONS[operation](client.collection(name), id, values).catch((error) => {
        expect([400, 403, 404]).toContain(error.status);
        return false;
      });
      if (!done) continue;
      allowed.push(actor);
      if (operation === 'create') await remove(done.id);
      if (operation === 'delete') id = target;
    }
    if (id && !target) await remove(id);
    expect(allowed.sort()).toEqual(distinct(may[operation] ?? NOBODY));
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
  ['GET /api/jamaa/register/people', holding('members.manage')],
  ['POST /api/jamaa/members/match', holding('members.manage')],
  ['GET /api/jamaa/register/counts', holding('members.manage')],
  ['GET /api/jamaa/register/doubles', holding('members.manage')],
  ['POST /api/jamaa/register/not-doubles', holding('members.manage')],
  ['POST /api/jamaa/register/merge', holding('members.manage')],
  ['POST /api/jamaa/members', holding('members.manage')],
  ['POST /api/jamaa/members/known', holding('members.manage')],
  ['POST /api/jamaa/members/import', holding('members.manage')],
  ['POST /api/jamaa/members/delete-all', holding('roles.assign')],
  ['PATCH /api/jamaa/members/{id}', holding('members.manage')],
  ['DELETE /api/jamaa/members/{id}', holding('members.manage')],
  ['POST /api/jamaa/members/{id}/link', holding('members.manage')],
  ['DELETE /api/jamaa/members/{id}/link', holding('members.manage')],
  ['GET /api/jamaa/search/{collection}', holding('members.manage'), 'members'],
  ['GET /api/jamaa/search/{collection}', holding('orders.manage'), 'orders'],
  ['GET /api/jamaa/search/{collection}', holding('products.manage'), 'products'],
  ['GET /api/jamaa/search/{collection}', holding('events.manage'), 'users'],
  ['GET /api/jamaa/search/{collection}', holding('events.manage'), 'events'],
  ['GET /api/jamaa/search/{collection}', holding('resources.manage'), 'resources'],
  ['GET /api/jamaa/search/{collection}', holding('record.read'), 'audit'],
  ['GET /api/jamaa/search/{collection}', treasurers, 'bookEntries'],
  ['GET /api/jamaa/money/payers', treasurers],
  ['GET /api/jamaa/money/dues', treasurers],
  ['GET /api/jamaa/events/listed', holding('events.manage')],
  ['GET /api/jamaa/events/refunds', treasurers],
  ['POST /api/jamaa/events/refunds', treasurers],
  ['GET /api/jamaa/doors/{event}/list', OWNER, keptEvent],
  ['GET /api/jamaa/doors/{event}/report', holding('events.manage')],
  ['GET /api/jamaa/doors/{event}/weeks', holding('events.manage')],
  ['PUT /api/jamaa/doors/{event}/keepers/{member}', holding('events.manage')],
  ['DELETE /api/jamaa/doors/{event}/keepers/{member}', holding('events.manage')],
  ['POST /api/jamaa/moon', holding('prayer.manage', 'settings.manage')],
  ['POST /api/jamaa/handover', holding('posts.manage')],
  ['PUT /api/jamaa/circles/{circle}/lead', holding('circles.appoint')],
  ...CIRCLES.map((circle) => [
    'GET /api/jamaa/circles/{circle}/people',
    among(EVERYONE, [`lead of ${circle}`]),
    circle,
  ]),
  ['GET /api/jamaa/setup', holding('server.manage')],
  ['POST /api/jamaa/setup/test-mail', holding('server.manage')],
  ['GET /api/jamaa/sample', holding('server.manage')],
  ['DELETE /api/jamaa/sample', holding('server.manage')],
  ['POST /api/jamaa/exports', OFFICERS],
  ['GET /api/jamaa/overview', OFFICERS],
  ['GET /api/jamaa/orders/cash', holding('orders.manage')],
  ['GET /api/jamaa/stock/{id}/moves', holding('products.manage')],
  ['GET /api/jamaa/stock/{id}/tally', holding('products.manage')],
  ['PUT /api/jamaa/translations/{id}', holding('translations.manage')],
  ['PUT /api/jamaa/translations/{id}/{file}', holding('translations.manage')],
  ['GET /api/jamaa/translations/{id}/{file}', EVERYONE],
  ['GET /api/jamaa/account', MEMBERS],
  ['POST /api/jamaa/account/delete', MEMBERS],
  ['GET /api/jamaa/push', MEMBERS],
  ['PUT /api/jamaa/push', MEMBERS],
  ['POST /api/jamaa/push/end', MEMBERS],
  ['POST /api/jamaa/push/test', MEMBERS],
  ['POST /api/jamaa/quizzes/{quiz}/mark-again', holding('quizzes.manage'), quiz.id],
  ['GET /api/jamaa/leaderboards/{quiz}', MEMBERS, quiz.id],
  ['GET /api/jamaa/history/{kind}', MEMBERS, 'events'],
  ['POST /api/jamaa/realtime/any-address', MEMBERS],
  ['PUT /api/jamaa/writes/{id}', MEMBERS],
  ['POST /api/jamaa/receipts/missing', MEMBERS],
  ['GET /data/resources.json', MEMBERS],
  ['GET /api/jamaa/pull', EVERYONE],
  ['GET /api/jamaa/wall', EVERYONE],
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
  ['POST /admin/money/share', EVERYONE],
  ['GET /prayer-times.ics', EVERYONE],
  ['GET /{path...}', EVERYONE, 'events'],
  ['POST /api/jamaa/operator', NOBODY],
];

test('every route that the server adds is in the table, and no other', () => {
  expect([...new Set(ROUTES.map(([route]) => route))].sort()).toEqual(registeredRoutes().sort());
});

test('every collection that can be searched is in the table', () => {
  const tried = ROUTES.filter(([route]) => route.includes('/search/')).map(([, , name]) => name);
  expect(tried.sort()).toEqual(
    Object.keys(COLLECTIONS)
      .filter((name) => COLLECTIONS[name].search)
      .sort(),
  );
});

test.for(ROUTES)('%s lets in just those in its row', async ([route, expected, parameter = STRANGER]) => {
  const [method, path] = route.replace(/\{.*?\}/g, parameter).split(' ');
  // A route for no account denies that it exists.
  const refusals = expected === NOBODY ? [404] : [401, 403];
  const allowed = [];
  for (const [role, as] of Object.entries(actors)) {
    const { status } = await server.call(path, { method, as: role !== 'guest' && as });
    expect(status, role).toBeLessThan(500);
    if (!refusals.includes(status)) allowed.push(role);
  }
  expect(allowed.sort(), parameter).toEqual(distinct(expected));
});
