import { beforeEach, describe, expect, test } from 'vitest';
import { BROTHERS, COMMITTEE, SISTERS } from '@/domain/core/groups';
import { OFFICERS_SIGNAL } from '@/domain/core/protocol';
import { serverWithNotices } from '../support/circles';
import { listen } from '../support/realtime';
import { newId, PASSWORD } from '../support/server';
import { refusal } from '../support/shared-server';

const { server, withPhone, pushesTo, mailTo, pulled } = await serverWithNotices();
const { superuser } = server;
const admin = await withPhone(server.admin);
const secretary = await server.member();
await server.grant(secretary, ['members.manage', 'messages.answer']);

let [lead, hawa, appointment] = [];
beforeEach(async () => {
  [lead, hawa] = [await withPhone(await server.member({ name: 'Zainab' })), await server.member({ name: 'Hawa' })];
  await server.sql('DELETE FROM circleMembers');
  appointment = await server.appoint(SISTERS, lead);
});

const ask = (as, values) => server.write(as, 'circle.ask', { circle: SISTERS, ...values });
const decide = (state, { id }, as = lead) => server.write(as, 'circle.decide', { circle: SISTERS, member: id, state });
const people = (query = {}) => lead.send(`/api/jamaa/circles/${SISTERS}/people`, { query });
const groupsOf = async (as) => (await pulled(as, 'users'))[0].groups;
const noticesOf = (as) => pulled(as, 'circleNotices');
const warningsOf = async (as) => (await noticesOf(as)).filter(({ staysUntil }) => staysUntil);
const lastRecorded = async (count = 1) =>
  (await admin.collection('audit').getList(1, count, { sort: '-@rowid' })).items.map(({ what }) => what);

describe('joining', () => {
  test('asking grants nothing, and the lead is told and sees who asks', async () => {
    await ask(hawa, { note: ' Mary  Stuart ' });
    expect(await groupsOf(hawa)).toEqual([]);
    expect((await people()).items).toMatchObject([
      { id: hawa.id, name: 'Hawa', phone: '0772123456', note: 'Mary Stuart' },
    ]);
    expect((await pushesTo(lead)).map(({ title }) => title)).toContain('A request to join your circle');
    expect(await noticesOf(lead)).toContainEqual(
      expect.objectContaining({ text: 'Someone asks to join the sisters’ circle.' }),
    );
  });

  test.each([
    [['approved'], [SISTERS], /You are now in/],
    [['declined'], [], /was declined/],
    [['approved', 'removed'], [], /has removed you/],
  ])('a member who is %j has the groups %j, and is told', async (states, groups, words) => {
    await withPhone(hawa);
    await ask(hawa);
    for (const state of states) await decide(state, hawa);
    expect(await groupsOf(hawa)).toEqual(groups);
    expect(await noticesOf(hawa)).toMatchObject([{ text: expect.stringMatching(words) }]);
    expect(await pushesTo(hawa)).toContainEqual(expect.objectContaining({ path: '/circles' }));
  });

  test('a request that was withdrawn cannot be approved', async () => {
    await ask(hawa);
    await server.write(hawa, 'circle.leave', { circle: SISTERS });
    expect((await decide('approved', hawa)).body.refusal.message).toMatch(/withdrawn/);
    expect(await groupsOf(hawa)).toEqual([]);
  });

  test('only the circle’s own lead decides, and not about themselves', async () => {
    const otherLead = await server.member();
    await server.appoint(BROTHERS, otherLead);
    await ask(hawa);
    const answers = [await decide('approved', lead)];
    for (const as of [hawa, admin, otherLead]) answers.push(await decide('approved', hawa, as));
    expect(answers.map(({ body }) => body.refusal.code)).toEqual(Array(4).fill('forbidden'));
  });

  test.each([
    [{ circle: COMMITTEE }, /no lead/],
    [{ circle: 'nothing' }, /no lead/],
    [{ note: 'x'.repeat(201) }, /200/],
  ])('a request with %j is refused, with the reason', async (values, reason) => {
    expect((await ask(hawa, values)).body.refusal.message).toMatch(reason);
  });

  test('the lead can search the members', async () => {
    await server.admit(SISTERS, lead, hawa, await server.member({ name: 'Aisha' }));
    expect(await people({ state: 'approved', q: 'haw' })).toMatchObject({
      items: [{ name: 'Hawa' }],
      counts: { approved: 2 },
    });
  });

  test('an admin cannot read, filter or sort members by circle', async () => {
    await server.admit(SISTERS, lead, hawa);
    const read = await admin
      .collection('users')
      .getOne(hawa.id, { expand: 'circleMembers_via_userId,circleNotices_via_userId' });
    expect(JSON.stringify(read)).not.toMatch(/circle/i);
    const queries = [{ filter: 'groups ~ "sisters"' }, { sort: 'groups' }, { filter: 'groups.0 != ""' }];
    for (const name of ['circleMembers', 'circleNotices'])
      queries.push({ filter: `${name}_via_userId.id != ""` }, { sort: `${name}_via_userId.id` });
    for (const query of queries)
      await expect(admin.collection('users').getList(1, 9, query), JSON.stringify(query)).rejects.toMatchObject({
        status: 400,
      });
  });

  test('the dashboard cannot add a member or a lead unseen', async () => {
    const values = { circle: BROTHERS, userId: hawa.id, state: 'approved' };
    for (const name of ['circleMembers', 'circleLeads'])
      await expect(superuser.collection(name).create(values)).rejects.toThrow(/Appoint leads at/);
  });
});

describe('a message to the lead', () => {
  const send = (toLead = appointment.id) => server.write(hawa, 'message.send', { message: 'A private matter', toLead });
  const inboxOf = (as) => as.collection('messages').getFullList({ filter: `userId = "${hawa.id}"` });

  test('is in no officer’s inbox, count, push or signal', async () => {
    const heard = await listen(server, admin, ['messages/*', `signals/${OFFICERS_SIGNAL}`, `signals/${admin.id}`]);
    await send();
    await admin.collection('users').update(admin.id, { name: newId() });
    await expect.poll(() => heard.text).toContain(admin.id);
    expect(heard.text.match(/^event:.*/gm)).toHaveLength(1);
    expect([await inboxOf(admin), await inboxOf(secretary)]).toEqual([[], []]);
    expect((await server.ask('overview', undefined, 'GET')).unreadMessages).toBe(0);
    const told = async (as) => (await pushesTo(as)).some(({ title }) => title === 'New message');
    expect([await told(lead), await told(admin)]).toEqual([true, false]);
    await expect(admin.collection('users').getList(1, 9, { filter: 'messages_via_userId.id = ""' })).rejects.toThrow(
      /private/,
    );
  });

  test('is answered by the lead, who has no permission, with no word of it in mail or the record', async () => {
    const recorded = await lastRecorded();
    await send();
    const [{ id }] = await inboxOf(lead);
    await lead.collection('messages').update(id, { adminReply: 'A private answer' });
    expect(await pulled(hawa, 'messages')).toMatchObject([{ adminReply: 'A private answer' }]);
    const mail = (await mailTo(hawa.email)).join();
    expect([mail.includes('A reply to your message'), mail.includes('private')]).toEqual([true, false]);
    await lead.collection('messages').delete(id);
    expect(await lastRecorded()).toEqual(recorded);
  });

  test('cannot be moved to the common inbox', async () => {
    await send();
    const [{ id }] = await inboxOf(lead);
    expect((await refusal(lead.collection('messages').update(id, { toLead: '' }))).toLead).toMatch(/stays as/);
  });

  test('is read by neither the next lead nor the one who stepped down', async () => {
    await send();
    await server.appoint(SISTERS, admin);
    expect([await inboxOf(admin), await inboxOf(lead), await inboxOf(hawa)].map(({ length }) => length)).toEqual([
      0, 0, 1,
    ]);
  });

  test.each([['removed'], ['replaced', secretary]])(
    'is refused if the lead was %s before it arrived',
    async (_how, next) => {
      await server.appoint(SISTERS, next);
      expect((await send()).body.refusal.message).toMatch(/stepped down/);
      expect(await inboxOf(superuser)).toEqual([]);
      await server.appoint(SISTERS);
    },
  );
});

describe('taking over an account', () => {
  const change = (as, { id }, method, path, body) =>
    server.call(`/api/jamaa/members/${id}${path}`, { as, method, body });
  const makeLink = (as, member) => change(as, member, 'POST', '/link');
  const newEmail = () => ({ email: `${newId()}@example.org` });
  const works = async ({ body }) => (await server.ask('link', { token: body.path.split('#')[1] })).works;

  test('an officer outside the circle can only correct the name', async () => {
    await server.admit(SISTERS, lead, hawa);
    const answers = [
      await makeLink(secretary, hawa),
      await change(secretary, hawa, 'PATCH', '', newEmail()),
      await change(secretary, hawa, 'PATCH', '', { name: 'Hawwa' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 204]);
    expect(await warningsOf(lead)).toEqual([]);
  });

  test('an officer inside can make a link for a member, but not for the lead, nor delete her', async () => {
    const amirah = await server.member();
    await server.grant(amirah, ['members.manage']);
    await server.admit(SISTERS, lead, hawa, amirah);
    const link = await makeLink(amirah, hawa);
    expect([
      await works(link),
      (await makeLink(amirah, lead)).status,
      (await change(amirah, lead, 'DELETE', '')).status,
    ]).toEqual([true, 403, 403]);
    await decide('removed', amirah);
    expect(await works(link)).toBe(false);
  });

  test('a link that was made before its member joined stops working', async () => {
    const link = await makeLink(admin, hawa);
    await ask(hawa);
    expect(await works(link)).toBe(true);
    await decide('approved', hawa);
    expect(await works(link)).toBe(false);
  });

  const password = { password: `${PASSWORD}2`, passwordConfirm: `${PASSWORD}2` };
  test.each([
    ['made a password link for', /reset link for “Hawa”/, () => makeLink(admin, hawa)],
    ['changed the email of', /email of “Hawa”/, () => change(admin, hawa, 'PATCH', '', newEmail())],
    [
      '(dashboard) changed the email of',
      /email of “Hawa”/,
      () => superuser.collection('users').update(hawa.id, newEmail()),
    ],
    [
      '(dashboard) set a new password for',
      /password for “Hawa”/,
      () => superuser.collection('users').update(hawa.id, password),
    ],
  ])(
    'the lead is told three ways that an admin %s a member, and the record names no circle',
    async (what, entry, act) => {
      await server.admit(SISTERS, lead, hawa);
      await act();
      expect(await warningsOf(lead)).toMatchObject([
        { text: expect.stringContaining(`${what} a member`), about: 'Hawa' },
      ]);
      expect((await pushesTo(lead)).map(({ title }) => title)).toContain('A notice for you as a circle’s lead');
      const mail = (await mailTo(lead.email)).join().replace(/\s+/g, ' ');
      expect([mail.includes(what), mail.includes('Hawa')]).toEqual([true, false]);
      const [recorded] = await lastRecorded();
      expect(recorded).toMatch(entry);
      expect(recorded).not.toMatch(/sister|circle/i);
    },
  );

  test.each([
    ['asks to join', () => ask(hawa)],
    ['wrote to you', () => server.write(hawa, 'message.send', { message: 'Private', toLead: appointment.id })],
  ])('the lead is told of a link for someone outside the circle who %s', async (what, act) => {
    await act();
    expect((await makeLink(secretary, hawa)).status).toBe(200);
    expect(await warningsOf(lead)).toMatchObject([
      { text: expect.stringContaining(`link for someone who ${what}`), about: 'Hawa' },
    ]);
  });

  test('an import gives a member with no email one only for an admin, and the lead is told', async () => {
    await server.admit(SISTERS, lead, hawa);
    await server.sql(`UPDATE users SET email = '', studentNumber = '2100712345' WHERE id = '${hawa.id}'`);
    const body = { members: [{ name: 'Hawa', studentNumber: '2100712345', ...newEmail() }], fill: true };
    const filledBy = async (as) => (await as.send('/api/jamaa/members/import', { method: 'POST', body })).filled;
    expect([await filledBy(secretary), await warningsOf(lead)]).toEqual([0, []]);
    expect(await filledBy(admin)).toBe(1);
    expect(await warningsOf(lead)).toMatchObject([{ text: expect.stringContaining('changed the email of a member') }]);
  });

  const merge = (as, kept, removed) =>
    server.call('/api/jamaa/register/merge', { as, method: 'POST', body: { keep: kept.id, remove: removed.id } });

  test('a merge with a member is refused to an officer outside, and an admin’s is told to the lead', async () => {
    const double = await server.member();
    await server.admit(SISTERS, lead, hawa);
    await ask(double);
    expect([(await merge(secretary, hawa, double)).status, (await merge(secretary, double, hawa)).status]).toEqual([
      403, 403,
    ]);
    await merge(admin, double, hawa);
    expect(await groupsOf(double)).toEqual([SISTERS]);
    const told = (await warningsOf(lead)).filter(({ text }) => text.includes('merged another account with a member'));
    expect(told).toMatchObject([{ about: 'Hawa, merged into Amina' }]);
  });

  test('the lead’s account cannot be merged away, which would leave nobody to tell', async () => {
    expect((await merge(admin, admin, lead)).body.message).toMatch(/Keep the account that leads/);
  });

  test('a lead whose email is changed is told at the old one', async () => {
    await change(admin, lead, 'PATCH', '', newEmail());
    expect((await mailTo(lead.email)).join()).toContain('changed the email of your account');
  });

  test('whoever resets the lead’s password cannot dismiss the notice of it, until it is two weeks old', async () => {
    const token = (await makeLink(admin, lead)).body.path.split('#')[1];
    await server.guest().collection('users').confirmPasswordReset(token, PASSWORD, PASSWORD);
    const intruder = await server.signIn(lead.email);
    const [{ id }] = await warningsOf(intruder);
    const dismiss = (as) => server.write(as, 'notice.dismiss', { notice: id });
    expect((await dismiss(intruder)).body.refusal.message).toMatch(/14 days/);
    await server.sql(`UPDATE circleNotices SET staysUntil = staysUntil - 14 * 86400000 WHERE id = '${id}'`);
    await dismiss(admin);
    expect(await warningsOf(intruder)).toHaveLength(1);
    await dismiss(intruder);
    expect(await warningsOf(intruder)).toEqual([]);
  });

  test('an admin who appoints themselves is recorded, and the outgoing lead is told', async () => {
    await server.appoint(SISTERS, admin);
    expect(await lastRecorded(2)).toEqual([
      'Made themselves the sisters’ lead',
      'Removed “Zainab” as the sisters’ lead',
    ]);
    expect(await warningsOf(lead)).toMatchObject([
      { text: expect.stringContaining('took your place as the sisters’ lead') },
    ]);
    expect((await mailTo(lead.email)).join()).toContain('took your place');
    expect(await groupsOf(lead)).toEqual([]);
  });

  test('an admin who gives themselves a post, and so joins the committee, is recorded', async () => {
    const term = { post: 'postamir0000000', userId: admin.id, firstDay: '2020-01-01', lastDay: '2021-01-01' };
    await admin.collection('committeeTerms').create(term);
    const [entry] = (await admin.collection('audit').getList(1, 1, { sort: '-@rowid' })).items;
    expect(entry).toMatchObject({ byId: admin.id, memberId: admin.id, what: expect.stringContaining('Amir') });
  });

  test('naming the same lead again keeps her messages', async () => {
    expect((await server.appoint(SISTERS, lead)).id).toBe(appointment.id);
  });
});

describe('a member’s own data', () => {
  test('is in their download', async () => {
    await ask(hawa, { note: 'Mary Stuart' });
    expect((await hawa.send('/api/jamaa/account', {})).circleMembers).toMatchObject([
      { circle: SISTERS, state: 'asked', note: 'Mary Stuart' },
    ]);
    const { circleLeads, circleNotices } = await lead.send('/api/jamaa/account', {});
    expect([circleLeads.length, circleNotices.length]).toEqual([1, 2]);
  });

  test('goes with their account, and so does their name from the lead’s notices', async () => {
    await server.admit(SISTERS, lead, hawa);
    await server.ask(`members/${hawa.id}/link`);
    await hawa.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });
    expect((await people({ state: 'approved' })).items).toEqual([]);
    expect(await warningsOf(lead)).toMatchObject([{ about: 'Someone whose account has been deleted' }]);
  });

  test('leaves the circle with no lead when the lead deletes her account', async () => {
    await lead.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });
    expect((await pulled(hawa, 'circleLeads')).filter(({ circle }) => circle === SISTERS)).toEqual([]);
  });
});
