// npx tsx tests/releases/make.ts NAME [CHECKOUT]
// Stores what a checkout's own server and data layer leave behind after a little use, as the set NAME.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inProject } from '../../scripts/support/paths';
import { prepareTests } from '../../scripts/tasks/test';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { contentsOf } from '../support/server-contents';
import { until } from '../support/until';
import { SETS, saveSet } from './data-set';

const [name = '', given = inProject()] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(name)) {
  console.error('Usage: npx tsx tests/releases/make.ts NAME [CHECKOUT], where NAME is a version such as 0.2.0');
  process.exit(2);
}
const checkout = resolve(given);
Object.assign(process.env, await prepareTests(false));
execFileSync(process.execPath, ['scripts/run.js', 'build'], { cwd: checkout, stdio: 'inherit' });
const { startServer, PASSWORD, RIGHT, aLine, anAnnouncement, anEvent, anOrder, aQuiz, aResource, picture } =
  await import(pathToFileURL(join(checkout, 'tests/support/server.ts')).href);

const server = await startServer();
const network = await startNetwork(server);
const phones = await preparePhones(checkout);
const add = (collection, values) => server.admin.collection(collection).create(values);

try {
  const member = await server.member({ email: 'amina@example.org' });
  const kanzu = await server.product();
  const event = await add('events', anEvent({ title: 'حلقة القرآن, and “tea”', image: picture('dome') }));
  const quiz = await add('quizzes', aQuiz());
  await add('announcements', anAnnouncement({ text: "Two lines,\nand the imam's {{note}}." }));
  await add('gallery', { caption: 'Eid', image: picture('cap') });
  await add('supporters', { name: 'Campus mosque', image: picture('hijab') });
  await add('resources', aResource({ file: new File(['%PDF-1.4\n%%EOF\n'], 'notes.pdf') }));
  await server.setSettings({ transportFee: 4500 });

  const phone = await phones.open(network.address);
  await phone.signIn({ email: member.email, password: PASSWORD });
  await phone.start();
  const order = (note, fee = 4500) => phone.submitWrite('order.place', anOrder(kanzu, { note, fee }));
  const attempt = { quizId: quiz.id, version: quiz.version, title: quiz.title, answers: RIGHT, showName: true };
  const photo = { files: { photo: picture('mat') } };
  await order('Received');
  await order('Refused', 4000);
  await phone.submitWrite('event.reply', { event: event.id, coming: true });
  await phone.submitWrite('message.send', { message: 'When is the next circle?' });
  await phone.submitWrite('quiz.attempt', attempt);
  await until(async () => (await phone.outbox()).every(({ state }) => state === 'landed' || state === 'refused'));
  await server.admin.collection('orders').update((await phone.list('orders'))[0].id, { status: 'Shipped' });
  await until(async () => (await phone.list('orders'))[0].status === 'Shipped');

  network.set('down');
  const unsentOrder = await order('Unsent');
  await phone.submitWrite('profile.update', { name: 'Amina N', phone: '0772123456', removePhoto: false }, photo);
  await phone.addToCart(aLine(kanzu, { size: 'S' }));
  await phone.saveDraft('checkout', { address: 'Africa Hall' });
  await saveSet(join(SETS, name), server, await phone.readStorage(), {
    member: member.id,
    unsentOrder,
    server: await contentsOf(server.superuser),
    phone: { records: await phone.records(), cart: await phone.cart(), draft: await phone.draft('checkout') },
  });
  console.log(`Made ${join(SETS, name)}`);
} finally {
  phones.close();
  await network.close();
  await server.close();
}
