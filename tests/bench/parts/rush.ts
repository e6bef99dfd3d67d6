import { sdk } from '../../../src/data/remote/sdk';
import { fromPasswordForm } from '../../../src/features/account/password-form';
import { anOrder, newId, PASSWORD, startServer } from '../../support/server';
import { percentile, report, sleep } from '../measure';
import { reportPeakMemory, restart } from '../usage';

const EACH = 300;
const emails = () => Array.from({ length: EACH }, () => `${newId()}@example.org`);

// As the app does it, with its own time-out and retries.
const users = () => sdk(fromPasswordForm()).collection('users');
const signIn = (email) => users().authWithPassword(email, PASSWORD);
async function signUp(email) {
  const account = { name: 'Fresher', phone: '0772123456', email, password: PASSWORD, passwordConfirm: PASSWORD };
  await users().create(account);
  await signIn(email);
}

/** All from one address, as on a campus, and with the rate limits on. One run. */
export default async function rush() {
  const server = await startServer();
  try {
    const [buyer, product, known] = [await server.member(), await server.product(), emails()];
    for (let start = 0; start < EACH; start += 100)
      await server.ask('members/import', {
        members: known.slice(start, start + 100).map((email) => ({ name: 'Student', email })),
      });
    await server.sql(
      `UPDATE users SET password = (SELECT password FROM users WHERE id = '${buyer.id}') WHERE name = 'Student'`,
    );
    await restart(server);
    Object.assign(globalThis, { location: new URL(server.address) });
    // Node has one only from version 21 on.
    globalThis.navigator ??= {} as Navigator;

    const began = performance.now();
    let outcomes;
    void Promise.allSettled([...emails().map(signUp), ...known.map(signIn)]).then((all) => {
      outcomes = all;
    });
    const waits = [];
    for (; !outcomes; await sleep(3000)) {
      const sent = performance.now();
      const { status } = await server.write(buyer, 'order.place', anOrder(product));
      waits.push(status === 200 ? performance.now() - sent : Number.POSITIVE_INFINITY);
    }
    const gotIn = outcomes.filter(({ status }) => status === 'fulfilled').length;
    const failures = outcomes.filter(({ status }) => status === 'rejected');
    if (failures.length > 0) console.error('The first who did not get in was told:', failures[0].reason);
    const seconds = Math.round((performance.now() - began) / 1000);
    report(
      '300 sign-ups and 300 sign-ins at once',
      `${gotIn} get in, within ${seconds} s`,
      'all 600',
      gotIn === 2 * EACH,
    );
    reportPeakMemory(server, 'Peak memory meanwhile');
    const [median, longest] = [0.5, 1].map((share) => Math.round(percentile(waits, share)));
    report(
      'Another member’s order meanwhile, median',
      `${median} ms; the longest ${longest} ms`,
      '1 s',
      median <= 1000,
    );
  } finally {
    await server.close();
  }
}
