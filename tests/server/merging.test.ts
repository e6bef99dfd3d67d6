import { describe, expect, test } from 'vitest';
import { collectionsWith } from '@/domain/core/collections';
import { SISTERS } from '@/domain/core/groups';
import { NO_READING } from '@/domain/quran/reading';
import { aClaim, aDraft, aSemester, book } from '../support/book';
import { anAdmission, nameKeeper } from '../support/door';
import { addPlace, aPhone, atDesk, listed } from '../support/register';
import { anEvent, aProduct, aQuiz, newId, PASSWORD, picture, RIGHT } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin, superuser, ask } = server;
const aMember = (values = {}) => server.member({ name: newId(), phone: aPhone(), ...values });
const secretary = await aMember();
await server.grant(secretary, ['members.manage']);

const merge = (kept, removed, { as = admin, ...rest } = {}) =>
  server.call('/api/jamaa/register/merge', {
    as,
    method: 'POST',
    body: { keep: kept.id, remove: removed.id, ...rest },
  });
const all = (name, filter) => superuser.collection(name).getFullList({ filter, sort: 'created' });

async function sharedBy(...people) {
  const { pairs } = await ask('register/doubles', undefined, 'GET');
  return pairs.find((pair) => people.every(({ id }) => pair.people.some((one) => one.id === id)))?.shared;
}

describe('likely doubles', () => {
  test('share a phone or a student number, or a name where there is nothing else', async () => {
    const [phone, studentNumber, name] = [aPhone(), aPhone(), newId()];
    const pairs = [
      [await aMember({ phone }), await atDesk(server, { phone: `+256 ${phone.slice(1)}` })],
      [await atDesk(server, { studentNumber }), await atDesk(server, { studentNumber })],
      [await aMember({ name }), await atDesk(server, { name })],
      [await aMember({ name }), await atDesk(server, { name, phone: aPhone() })],
    ];
    const found = await Promise.all(pairs.map((pair) => sharedBy(...pair)));
    expect(found).toEqual([['phone'], ['studentNumber'], ['name'], undefined]);
  });

  test.each([
    ['Amina Nakato', 'NAKATO Amina'],
    ['Hawa Zam Auma', 'AUMA Hawa Zam'],
    ['Kato Ali Musa', 'Ali Musa Kato'],
  ])('include the account “%s” and a class list’s “%s”', async (own, name) => {
    const pair = [await aMember({ name: own }), await atDesk(server, { name, studentNumber: aPhone() })];
    expect(await sharedBy(...pair)).toEqual(['name']);
  });

  test('“not the same person” is remembered, also after one of them is merged', async () => {
    const phone = aPhone();
    const [sister, brother, again] = [
      await atDesk(server, { phone }),
      await atDesk(server, { phone }),
      await aMember({ phone }),
    ];
    await ask('register/not-doubles', { ids: [sister.id, brother.id] });
    expect([await sharedBy(sister, brother), await sharedBy(sister, again)]).toEqual([undefined, ['phone']]);
    await merge(again, brother);
    expect(await sharedBy(sister, again)).toBeUndefined();
  });
});

describe('a merge', () => {
  test('moves the records of every personal collection, and both phones are told', async () => {
    const [kept, removed] = [await aMember(), await aMember()];
    await server.grant(removed, ['products.manage', 'quizzes.manage']);
    const product = await removed.collection('products').create(aProduct());
    const quiz = await removed.collection('quizzes').create(aQuiz());
    const event = await admin.collection('events').create(anEvent());
    const order = await server.order(removed, product);
    await server.write(removed, 'event.reply', { event: event.id, coming: true });
    await nameKeeper(server, event, removed);
    await server.write(removed, 'door.admit', anAdmission(event, { userId: removed.id }));
    const full = await admin.collection('events').create(anEvent({ capacity: 1, waitingList: true }));
    for (const as of [admin, removed]) await server.write(as, 'event.reply', { event: full.id, wait: true });
    await server.write(removed, 'message.send', { message: 'Salaam' });
    await server.write(removed, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
    await server.write(removed, 'quran.read', { ...NO_READING, place: 262 });
    await server.write(removed, 'quran.bookmark', { verse: 262, kept: true, at: 1 });
    await server.write(removed, 'claim.make', aClaim());
    await book(server, admin, aDraft({ userId: removed.id }));
    const semester = await admin.collection('duesSemesters').create(aSemester());
    await admin.collection('duesWaivers').create({ userId: removed.id, semester: semester.id });
    const lead = await aMember();
    await server.appoint(SISTERS, lead);
    await server.admit(SISTERS, lead, removed);
    // A lead's account cannot be merged away.
    const personal = collectionsWith('personal').filter(({ name }) => !['users', 'circleLeads'].includes(name));
    const heldBy = async ({ id }) => {
      const count = async ({ name, option }) => [
        name,
        (await superuser.collection(name).getFullList({ filter: `${option.field} = "${id}"` })).length,
      ];
      return Object.fromEntries(await Promise.all(personal.map(count)));
    };
    // A collection that nothing above has filled gets a bare record. One that needs more has to be added above.
    const filled = await heldBy(removed);
    for (const { name, option } of personal.filter(({ name }) => !filled[name]))
      await superuser.collection(name).create({ [option.field]: removed.id });
    const [before, { cursor }] = [await heldBy(removed), await server.pull(kept)];
    expect(Object.keys(before).filter((name) => before[name] === 0)).toEqual([]);

    expect((await merge(kept, removed)).status).toBe(204);
    expect(await heldBy(kept)).toEqual(before);
    expect(await kept.collection('orders').getOne(order.id)).toMatchObject({
      status: 'Pending',
      address: order.address,
    });
    const { changes } = await server.pull(kept, cursor);
    expect(changes.filter(({ data }) => data).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['orders', 'rsvps', 'messages', 'quizScores', 'committeeTerms']),
    );
    expect((await server.call('/api/jamaa/pull', { as: removed })).status).toBe(401);
  });

  test('fills blanks, takes the values that were chosen, and keeps the other email and the photo', async () => {
    const [kept, removed, hall] = [
      await aMember(),
      await aMember({ avatar: picture() }),
      await addPlace(server, 'hall'),
    ];
    await ask(`members/${kept.id}`, { courseOfStudy: 'Law', studentNumber: '1' }, 'PATCH');
    await ask(`members/${removed.id}`, { courseOfStudy: 'Arts', studentNumber: '2', hallId: hall.id }, 'PATCH');
    await merge(kept, removed, { take: ['studentNumber'] });
    expect(await listed(server, kept)).toMatchObject({
      ...{ email: kept.email, otherEmail: removed.email },
      ...{ courseOfStudy: 'Law', studentNumber: '2', hallId: hall.id },
    });
    const record = await kept.collection('users').getOne(kept.id);
    const photo = await fetch(kept.files.getURL(record, record.avatar, { token: await kept.files.getToken() }));
    expect(photo.headers.get('Content-Type')).toBe('image/webp');
    const again = await ask('members/import', { members: [{ name: 'Any', email: removed.email }] });
    expect(again.added).toBe(0);
  });

  test('makes one reply of two, ticked if either was, and counts it once', async () => {
    const [kept, removed, event] = [
      await aMember(),
      await atDesk(server),
      await admin.collection('events').create(anEvent()),
    ];
    await server.write(kept, 'event.reply', { event: event.id, coming: true });
    await admin.collection('rsvps').create({ event: event.id, userId: removed.id, attended: true });
    await merge(kept, removed);
    expect(await all('rsvps', `event = "${event.id}"`)).toMatchObject([{ userId: kept.id, attended: true }]);
    expect((await admin.collection('turnouts').getOne(event.id)).going).toBe(1);
  });

  test('ranks the first of two attempts at a quiz, and keeps the other as practice', async () => {
    const [kept, removed, quiz] = [await aMember(), await aMember(), await admin.collection('quizzes').create(aQuiz())];
    const attempt = (as, answers) =>
      server.write(as, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers });
    await attempt(removed, [0, 0, 0, 0, 0]);
    await attempt(kept, RIGHT);
    await merge(kept, removed);
    expect(await all('quizScores', `userId = "${kept.id}"`)).toMatchObject([
      { score: 2, practice: false },
      { score: 5, practice: true },
    ]);
  });

  test('leaves one of two terms in a post that overlap', async () => {
    const [kept, removed] = [await aMember({ name: 'Kept' }), await aMember()];
    for (const [{ id }, lastDay] of [
      [kept, '2090-06-01'],
      [removed, '2090-12-31'],
    ])
      await admin
        .collection('committeeTerms')
        .create({ post: 'postimam0000000', userId: id, firstDay: '2090-01-01', lastDay });
    await merge(kept, removed);
    expect(await all('committeeTerms', `userId = "${kept.id}"`)).toMatchObject([
      { name: 'Kept', lastDay: '2090-12-31' },
    ]);
  });

  test('moves the records of a collection that the site added', async () => {
    const [kept, removed] = [await aMember(), await aMember()];
    const borrower = { type: 'relation', name: 'borrower', collectionId: '_pb_users_auth_', cascadeDelete: true };
    await superuser.collections.create({ name: 'loans', fields: [borrower] });
    await superuser.collection('loans').create({ borrower: removed.id });
    await merge(kept, removed);
    expect(await superuser.collection('loans').getFullList()).toMatchObject([{ borrower: kept.id }]);
  });

  test('sent twice at once is done and recorded once', async () => {
    const [kept, removed] = [await aMember({ name: 'Hawa Auma' }), await atDesk(server, { name: 'Auma H' })];
    const answers = await Promise.all([1, 2].map(() => merge(kept, removed, { as: secretary })));
    expect(answers.map(({ status }) => status)).toEqual([204, 204]);
    expect(await all('audit', `memberId = "${kept.id}"`)).toMatchObject([
      { what: 'Merged “Auma H” into “Hawa Auma”', byId: secretary.id },
    ]);
  });

  test('is refused if an entry has changed since it was shown, or if it would lose the only email', async () => {
    const [member, entry] = [await aMember(), await atDesk(server)];
    const seen = [(await listed(server, member)).updated, entry.updated];
    await ask(`members/${member.id}`, { name: 'Someone else' }, 'PATCH');
    const answers = [await merge(member, entry, { seen }), await merge(entry, member), await merge(member, member)];
    expect(answers.map(({ status }) => status)).toEqual([409, 400, 400]);
  });

  test('leaves nothing of either entry once the member deletes their account', async () => {
    const [member, entry] = [
      await aMember(),
      await atDesk(server, { studentNumber: '99/GONE/1', courseOfStudy: 'Gonelogy' }),
    ];
    await ask('register/not-doubles', { ids: [entry.id, admin.id] });
    await merge(member, entry);
    await member.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });
    const { rows } = await server.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%_data'");
    const read = async (tables) =>
      JSON.stringify(await Promise.all(tables.map((table) => server.sql(`SELECT * FROM "${table}"`))));
    expect(await read(rows.flat())).not.toMatch(/99\/GONE|Gonelogy/i);
    expect(await read(['_jamaa_merges', '_jamaa_not_doubles'])).not.toContain(member.id);
  });
});

describe('no permission leads to another', async () => {
  const withTerm = async (firstDay, lastDay) => {
    const member = await aMember();
    await admin.collection('committeeTerms').create({ post: 'postamir0000000', userId: member.id, firstDay, lastDay });
    return member;
  };
  const [plain, shopkeeper] = [await aMember(), await aMember()];
  await server.setRole(shopkeeper, 'shopkeeper');
  const OFFICERS = { admin, shopkeeper, 'future officer': await withTerm('2090-01-01', '2090-12-31'), secretary };

  test.each(Object.keys(OFFICERS))('a secretary cannot merge anyone with the %s, either way round', async (who) => {
    const answers = [
      await merge(plain, OFFICERS[who], { as: secretary }),
      await merge(OFFICERS[who], plain, { as: secretary }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403]);
  });

  test('a secretary cannot move even a past term', async () => {
    expect((await merge(plain, await withTerm('2020-01-01', '2020-12-31'), { as: secretary })).status).toBe(403);
  });

  test('an admin’s merge passes on the role and the post, and records the role', async () => {
    await server.grant(shopkeeper, ['events.manage']);
    await merge(plain, shopkeeper);
    expect(await listed(server, plain)).toMatchObject({ role: 'shopkeeper', permissions: ['events.manage'] });
    expect(await all('audit', `memberId = "${plain.id}" && topic = "role"`)).toMatchObject([
      { what: expect.stringContaining('from user to shopkeeper') },
    ]);
  });
});
