import { bypass, HttpResponse } from 'msw';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { FAULTS, networkFaults } from '../support/faults';
import { openPhone } from '../support/phone';
import { anAnnouncement, newId, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer({ RATE_LIMITS: 'true' });
const faults = networkFaults();
const phone = await openPhone(server);
const { callServer } = await import('@/data/remote/call-server');
const { deleteRecord } = await import('@/data/remote/admin/save-record');
const { acceptInvitation, changePassword, resetPassword, signUp } = await import('@/features/account/password');
const { deleteOwnAccount } = await import('@/features/account/own-data');
const { deleteMember, editMember } = await import('@/features/members/admin/requests');

const NEW = `${PASSWORD}2`;
const agree = async () => true;
const linkFor = async ({ id }) => (await server.ask(`members/${id}/link`)).path.split('#')[1];
const stranger = () => ({ name: 'Hawa', phone: '0700000001', email: `${newId()}@example.org`, password: PASSWORD });
const MAYBE = { mayHaveGoneThrough: true };
const NOT_DONE = { mayHaveGoneThrough: false };
let member;

beforeEach(async () => {
  member = await server.member();
});

describe('an officer’s change', () => {
  const rename = (name = 'Hawa') => editMember(member.id, { name });
  beforeEach(() => phone.signIn(server.admin));

  test.each(['a lost reply', 'a reply cut short', 'a broken gateway', 'a portal that speaks JSON'])(
    'that meets %s is neither done nor refused',
    async (fault) => {
      faults.once('/api/jamaa/members/*', FAULTS[fault]);
      await expect(rename()).rejects.toMatchObject(MAYBE);
    },
  );

  test('that the server refuses is known not to be done', async () => {
    await expect(rename('')).rejects.toMatchObject({ ...NOT_DONE, message: 'Name is required.' });
  });

  test('on a phone that has no network at all is known not to be done', async () => {
    navigator.onLine = false;
    onTestFinished(() => delete navigator.onLine);
    faults.once('/api/jamaa/members/*', FAULTS['no network']);
    await expect(rename()).rejects.toMatchObject(NOT_DONE);
  });

  test('to delete a member is done when it is tried again after a lost answer', async () => {
    faults.once('/api/jamaa/members/*', FAULTS['a lost reply']);
    await expect(deleteMember(member.id)).rejects.toMatchObject(MAYBE);
    await expect(deleteMember(member.id)).resolves.toBeUndefined();
  });

  test('to delete any other record is done too, though a first try that finds nothing says so', async () => {
    const { id } = await server.admin.collection('announcements').create(anAnnouncement());
    faults.once('/api/collections/announcements/*', FAULTS['a lost reply']);
    await expect(deleteRecord('announcements', id)).rejects.toMatchObject(MAYBE);
    await expect(deleteRecord('announcements', id)).resolves.toBeUndefined();
    await expect(deleteRecord('announcements', newId())).rejects.toMatchObject({ ...NOT_DONE, status: 404 });
  });
});

test('a portal’s JSON is not a sign-in, and its refusal is not a wrong password', async () => {
  const refusing = () => HttpResponse.json({ status: 400, message: 'Accept the terms first' }, { status: 400 });
  for (const portal of [FAULTS['a portal that speaks JSON'], refusing]) {
    faults.once('/auth-with-password', portal);
    await expect(phone.signIn(member)).rejects.toMatchObject({ ...NOT_DONE, status: 0 });
  }
});

test('an officer whose permissions bring no figures gets an empty overview', async () => {
  await server.grant(member, ['events.manage']);
  expect(await callServer('/api/jamaa/overview', { token: member.token })).toEqual({});
});

describe('changing a password', () => {
  const WRONG = { fields: { oldPassword: 'This is not your password.' } };
  beforeEach(() => phone.signIn(member));

  test('with a wrong current one is refused, even if the new one is the real one', async () => {
    await expect(changePassword(member, 'not my password', PASSWORD)).rejects.toMatchObject(WRONG);
  });

  test('counts each wrong current one once, so the fifth try is still free', async () => {
    for (let tries = 0; tries < 4; tries++)
      await expect(changePassword(member, 'not my password', NEW)).rejects.toMatchObject(WRONG);
    await expect(changePassword(member, PASSWORD, NEW)).resolves.toEqual({ signedIn: true });
  });

  test('is found to be done when its answer is lost', async () => {
    faults.once(`/records/${member.id}`, FAULTS['a lost reply']);
    await expect(changePassword(member, PASSWORD, NEW)).resolves.toEqual({ signedIn: true });
  });

  test('is done though the sign-in after it fails', async () => {
    faults.once('/auth-with-password', FAULTS['no network']);
    await expect(changePassword(member, PASSWORD, NEW)).resolves.toEqual({ signedIn: false });
  });

  test('does not sign this phone out, though a pull finds its old token dead meanwhile', async () => {
    let noticed;
    const members = [];
    onTestFinished(phone.useSession.subscribe((session) => members.push(session.member?.id)));
    faults.once('/auth-with-password', async ({ request }) => {
      noticed = phone.endDeadSession(await phone.pullAll().catch((error) => error));
      return fetch(bypass(request));
    });
    await changePassword(member, PASSWORD, NEW);
    await noticed;
    expect(members).not.toContain(undefined);
    expect(await phone.pullAll()).toBeDefined();
  });
});

test('deleting one’s own account is done when it is tried again after a lost answer', async () => {
  await phone.signIn(member);
  faults.once('/api/jamaa/account/delete', FAULTS['a lost reply']);
  await expect(deleteOwnAccount(PASSWORD)).rejects.toMatchObject(MAYBE);
  await expect(deleteOwnAccount(PASSWORD)).resolves.toBeUndefined();
});

test('a reset whose answer is lost may have gone through, and says to try signing in', async () => {
  faults.once('/confirm-password-reset', FAULTS['a lost reply']);
  await expect(resetPassword(await linkFor(member), NEW)).rejects.toMatchObject({
    ...MAYBE,
    message: expect.stringContaining('Try signing in'),
  });
});

test('an invitation is accepted though the sign-in after it fails', async () => {
  const { name, email } = stranger();
  const token = await linkFor(await server.ask('members', { name, email }));
  faults.once('/auth-with-password', FAULTS['no network']);
  expect(await acceptInvitation(token, { email, password: NEW }, agree)).toEqual({ signedIn: false });
});

describe('signing up', () => {
  test('with a known email and its password signs in, and says that no account was created', async () => {
    expect(await signUp({ ...stranger(), email: member.email }, agree)).toEqual({ created: false, signedIn: true });
  });

  test('has created the account though the sign-in after it fails', async () => {
    faults.once('/auth-with-password', FAULTS['no network']);
    expect(await signUp(stranger(), agree)).toEqual({ created: true, signedIn: false });
  });
});
