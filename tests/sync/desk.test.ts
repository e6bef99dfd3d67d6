import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { aRegistration } from '../support/register';
import { PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer({ RATE_LIMITS: 'true' });
const phones = await preparePhones();
afterAll(phones.close);

const PATIENT = { timeout: 60_000, interval: 200 };

async function openDesk() {
  const [officer, network] = [await server.member(), await startNetwork(server)];
  await server.grant(officer, ['members.register']);
  const phone = await phones.open(network.address);
  onTestFinished(() => phone.kill());
  onTestFinished(network.close);
  await phone.signIn({ email: officer.email, password: PASSWORD });
  await phone.start();
  return { officer, network, phone };
}

/** Waking it spares the pauses between its tries. */
async function statesOn({ phone }) {
  await phone.wake();
  return [...new Set((await phone.outbox()).map(({ state }) => state))];
}

test('100 people registered offline on two phones arrive once each, through lost replies and a restore', async () => {
  const desks = [await openDesk(), await openDesk()];
  const restore = await server.backUp();
  const names = Array.from({ length: 100 }, (_, index) => `Fresher ${100 + index}`);
  for (const { network } of desks) network.set('down');
  for (const [index, name] of names.entries())
    await desks[index % 2].phone.submitWrite('person.register', aRegistration({ name }));
  const arrived = async () =>
    (await server.sql("SELECT name, id FROM users WHERE name LIKE 'Fresher%' ORDER BY name")).rows;
  expect(await arrived()).toEqual([]);

  let sent = 0;
  for (const { network } of desks) {
    network.loseReply = ({ method }) => method === 'PUT' && ++sent % 15 === 0;
    network.set('up');
  }
  for (const desk of desks) await expect.poll(() => statesOn(desk), PATIENT).toEqual(['landed']);
  const first = await arrived();
  expect([first.map(([name]) => name), sent > 100]).toEqual([names, true]);

  for (const { network } of desks) network.set('down');
  await restore();
  expect(await arrived()).toEqual([]);
  for (const { network } of desks) network.set('up');
  await expect.poll(() => Promise.all(desks.map(statesOn)).then(arrived), PATIENT).toEqual(first);
}, 180_000);

test('when the duty ends, the phone keeps only someone whom the register never got', async () => {
  const desk = await openDesk();
  const { officer, network, phone } = desk;
  await phone.submitWrite('person.register', aRegistration({ name: 'Sent' }));
  await phone.saveDraft('desk', { name: 'Half typed' });
  await expect.poll(() => statesOn(desk), PATIENT).toEqual(['landed']);
  network.set('down');
  await phone.submitWrite('person.register', aRegistration({ name: 'Unsent' }));
  await server.grant(officer, []);
  network.set('up');
  await expect.poll(() => statesOn(desk), PATIENT).toEqual(['refused']);
  expect([(await phone.outbox()).map(({ payload }) => payload.person.name), await phone.draft('desk')]).toEqual([
    ['Unsent'],
    undefined,
  ]);
});
