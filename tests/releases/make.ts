// npx tsx tests/releases/make.ts NAME
// Stores what this checkout's server and data layer leave behind after a little use, as the set NAME.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepareTests } from '../../scripts/tasks/test';
import { COLLECTIONS } from '../../src/domain/core/collections';
import { WRITES } from '../../src/domain/core/writes';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { PASSWORD, startServer } from '../support/server';
import { contentsOf } from '../support/server-contents';
import { SETS, saveSet } from './data-set';
import { fillServer } from './fill-server';
import { workOffline, workOnline } from './use-phone';

const [name = ''] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(name) || existsSync(join(SETS, name))) {
  console.error('Usage: npx tsx tests/releases/make.ts NAME, where NAME is a version that has no set yet');
  process.exit(2);
}

function requireAll(declared, found, what) {
  const missing = Object.keys(declared).filter((one) => !found.includes(one));
  if (missing.length > 0) throw new Error(`The set would have no ${what} ${missing.join(', ')}.`);
}

Object.assign(process.env, await prepareTests(false));
const server = await startServer();
const network = await startNetwork(server);
const phones = await preparePhones();

try {
  const made = await fillServer(server);
  const phone = await phones.open(network.address);
  await phone.signIn({ email: made.member.email, password: PASSWORD });
  await phone.start();
  const sent = await workOnline(phone, server, made);
  network.set('down');
  const unsent = await workOffline(phone, { ...made, ...sent });

  const contents = await contentsOf(server.superuser);
  const filled = Object.keys(contents.records).map((key) => key.split('/')[0]);
  requireAll(COLLECTIONS, filled, 'record (add one in fill-server.ts) of');
  const waiting = (await phone.outbox()).filter(({ state }) => state === 'waiting').map(({ type }) => type);
  requireAll(WRITES, waiting, 'waiting write (add one in use-phone.ts) of');

  await saveSet(join(SETS, name), server, await phone.readStorage(), {
    member: made.member.id,
    ...unsent,
    unsentCount: await phone.countUnsent(),
    server: contents,
    shown: [await phone.session(), await phone.settings()],
    screenState: await phone.screenState(),
    phone: { records: await phone.records(), cart: await phone.cart(), draft: await phone.draft('checkout') },
  });
  console.log(`Made ${join(SETS, name)}`);
} finally {
  phones.close();
  await network.close();
  await server.close();
}
