import { expect, test } from 'vitest';
import { anEvent, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const events = server.admin.collection('events');

const AS_SIGNED_UP = { name: 'Amina', phone: '0772123456' };
const correct = ({ id }, values) => server.ask(`members/${id}`, values, 'PATCH');
const stored = ({ id }) => server.superuser.collection('users').getOne(id);
const editProfile = async (member, payload, files = undefined) =>
  (await server.write(member, 'profile.update', { seen: [AS_SIGNED_UP], ...payload }, { files })).body;

test("a member's new photo leaves the name and phone that an admin corrected", async () => {
  const member = await server.member();
  await correct(member, { name: 'Amina Nakato', phone: '0700111222' });
  await editProfile(member, {}, { photo: picture() });
  expect(await stored(member)).toMatchObject({ name: 'Amina Nakato', phone: '0700111222' });
  expect((await stored(member)).avatar).not.toBe('');
});

test("a member's new phone and an admin's correction of their name both stay", async () => {
  const member = await server.member();
  await correct(member, { name: 'Amina Nakato' });
  await editProfile(member, { phone: '0700 111 222' });
  expect(await stored(member)).toMatchObject({ name: 'Amina Nakato', phone: '0700111222' });
});

test('a member who changed the same field as an admin is shown both values, and can insist', async () => {
  const member = await server.member();
  await correct(member, { name: 'Amina Nakato' });
  const { refusal } = await editProfile(member, { name: 'Amina N', phone: '0700111222' });
  expect(refusal.fields).toEqual({ name: 'Your name was changed to “Amina Nakato” meanwhile. You typed “Amina N”.' });
  expect((await stored(member)).name).toBe('Amina Nakato');
  await editProfile(member, { name: 'Amina N', seen: [{ ...AS_SIGNED_UP, name: 'Amina Nakato' }] });
  expect((await stored(member)).name).toBe('Amina N');
});

test('an edit that follows a refused one does not conflict with it', async () => {
  const member = await server.member();
  await editProfile(member, { name: 'Third', seen: [{ ...AS_SIGNED_UP, name: 'Second' }, AS_SIGNED_UP] });
  expect((await stored(member)).name).toBe('Third');
});

test('a profile edit from an older app, which does not say what it saw, is applied', async () => {
  const member = await server.member();
  await correct(member, { name: 'Amina Nakato' });
  await editProfile(member, { name: 'Amina N', phone: '0700111222', seen: undefined });
  expect(await stored(member)).toMatchObject({ name: 'Amina N', phone: '0700111222' });
});

test("an admin can empty a member's phone, and the member cannot", async () => {
  const member = await server.member();
  const required = { phone: 'Phone number is required.' };
  expect((await editProfile(member, { name: 'Amina', phone: '' })).refusal.fields).toEqual(required);
  expect(await refusal(member.collection('users').update(member.id, { phone: ' ' }))).toEqual(required);
  await correct(member, { phone: '' });
  expect((await stored(member)).phone).toBe('');
});

test.each([
  ['the end date', { repeatUntil: '2099-03-23' }],
  ['the date', { date: '2099-03-03' }],
  ['cancelling', { cancelled: true }],
])('with "later weeks" on, changing only %s leaves a moved week as it is', async (_what, change) => {
  const first = await events.create(anEvent({ date: '2099-03-02', repeatUntil: '2099-03-16' }));
  const second = await events.getFirstListItem(`series = "${first.id}" && slot = "2099-03-09"`);
  const moved = { location: 'Library', time: '19:00', capacity: 12 };
  await events.update(second.id, moved);
  await events.update(first.id, { ...change, andLater: true });
  expect(await events.getOne(second.id)).toMatchObject(moved);
});

test.each([
  ['MUMSA app', 'Makerere University Muslim Students Association', 'MUMSA app'],
  ['', 'Makerere University Muslim Students Association (MUMSA)', 'MUMSA'],
  ['', 'Muslim Students Association (Kikoni)', 'MSA'],
])('with the short name "%s", %s is installed as %s', async (shortName, name, installed) => {
  await server.setSettings({ name, shortName });
  expect((await server.call('/manifest.webmanifest')).body.short_name).toBe(installed);
});

test('a short name too long for a launcher is refused', async () => {
  expect(await refusal(server.setSettings({ shortName: 'Makerere Muslims' }))).toEqual({
    shortName: 'The short name can have at most 12 characters; this has 16.',
  });
});
