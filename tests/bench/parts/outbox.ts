import { rmSync } from 'node:fs';
import { readyForOffline, setOnline, statusLine, submitSignIn } from '../../support/browser';
import { startNetwork } from '../../support/network';
import { anEvent, newId, scratch, startServer } from '../../support/server';
import { inPage, onPhone } from '../browser';
import { report, sleep, timed, until } from '../measure';

const WRITES = 500;
const MOST_PULLS = 10;

/** Runs in the page. Puts the writes where as many taps would have. */
export function fillOutbox(writes) {
  return new Promise((resolve, reject) => {
    indexedDB.open('jamaa-outbox').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('writes', 'readwrite');
      for (const write of writes) transaction.objectStore('writes').add(write);
      Object.assign(transaction, { oncomplete: () => resolve(0), onerror: reject });
    };
  });
}

/** Replies to events, which signal every member, and messages, which signal only their sender. */
function someWrites(owner, events) {
  return Array.from({ length: WRITES }, (_, n) => ({
    ...{ id: newId(), owner, format: 1, files: {}, createdAt: Date.now(), state: 'waiting' },
    ...(n % 2
      ? { type: 'message.send', payload: { message: `Salaam ${n}` } }
      : { type: 'event.reply', payload: { event: events[n % events.length].id, coming: n % 4 === 0 } }),
  }));
}

export async function drainOutbox(server) {
  const [network, member, profile] = [await startNetwork(server), await server.member(), scratch()];
  const events = [];
  for (let count = 0; count < 5; count++) events.push(await server.admin.collection('events').create(anEvent()));
  const count = (request) => network.seen.filter((line) => line.startsWith(request)).length;
  try {
    return await onPhone(profile, async (page) => {
      await page.goto(`${network.address}/signin?next=/events`);
      await submitSignIn(page, member.email);
      await readyForOffline(page);
      await setOnline(page.context(), network, false);
      await page.evaluate(inPage(fillOutbox, someWrites(member.id, events)));
      await page.reload();
      await statusLine(page).getByText(`${WRITES} waiting`).waitFor();

      const devtools = await page.context().newCDPSession(page);
      // The thread's own CPU time, which other work on the machine does not swell.
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      network.seen.length = 0;
      const took = await timed(async () => {
        await setOnline(page.context(), network, true);
        await until(() => count('PUT') >= WRITES, 600_000);
      });
      await statusLine(page).getByText('waiting').waitFor({ state: 'hidden' });
      // For the last pull.
      await sleep(5000);
      const { metrics } = await devtools.send('Performance.getMetrics');
      const busy = metrics.find(({ name }) => name === 'TaskDuration').value;
      return { pulls: count('GET /api/jamaa/pull'), busy, took: took / 1000 };
    });
  } finally {
    await network.close();
    rmSync(profile, { recursive: true });
  }
}

/** One run, in Chromium at full speed, with the events list on screen. */
export default async function outbox() {
  const server = await startServer();
  try {
    const { pulls, busy, took } = await drainOutbox(server);
    report(`Pulls while ${WRITES} waiting writes go`, String(pulls), String(MOST_PULLS), pulls <= MOST_PULLS);
    report('The main thread meanwhile', `${busy.toFixed(1)} s of ${took.toFixed(0)} s`);
  } finally {
    await server.close();
  }
}
