import { IMPORT_BATCH } from '../../../src/domain/members/members';
import { percentile, repeat, report, sleep, timed } from '../measure';
import { addActivity, startFilledServer } from '../seed';
import { cpuMilliseconds, reportPeakMemory, restart } from '../usage';

const TIMES = 10;
const IMPORTED = 2000;
/** For a quick look: BENCH_DELETIONS=500. */
const MOST_DELETED = Number(process.env.BENCH_DELETIONS ?? Number.POSITIVE_INFINITY);

/** Each reads every order, so that all the database's connections fill their caches. */
async function readEverything(server) {
  const scan = () => server.admin.collection('orders').getList(1, 1, { filter: 'note ~ "nowhere"', skipTotal: true });
  await Promise.all(Array.from({ length: 15 }, () => repeat(2, scan)));
  reportPeakMemory(server, 'Peak memory, 15 reads of all 50,000 orders at once');
}

async function importMembers(server) {
  const cpu = cpuMilliseconds(server);
  await repeat(IMPORTED / IMPORT_BATCH, (batch) => {
    const person = (_, n) => ({ name: `Student ${batch} ${n}`, email: `student${batch}.${n}@example.org` });
    return server.ask('members/import', { members: Array.from({ length: IMPORT_BATCH }, person) });
  });
  report('Import, server CPU for each member', `${((cpuMilliseconds(server) - cpu) / IMPORTED).toFixed(1)} ms`);
}

async function deleteAll(server) {
  const cpu = cpuMilliseconds(server);
  const begun = await server.ask('members/delete-all', { confirm: 'delete all' });
  const [buyer, waits, deadline] = [await server.member(), [], Date.now() + 30 * 60_000];
  let { left } = begun;
  const goesOn = () => left > 0 && begun.left - left < MOST_DELETED && Date.now() < deadline;
  const deleting = async () => {
    while (goesOn()) ({ left } = await server.ask('members/delete-all', begun));
  };
  const ordering = async () => {
    for (; goesOn(); await sleep(3000)) waits.push(await timed(() => server.order(buyer, server.someProduct)));
  };
  await Promise.all([deleting(), ordering()]);

  const deleted = begun.left - left;
  const each = (cpuMilliseconds(server) - cpu) / deleted;
  const measure = `Delete all (${deleted.toLocaleString('en')} members), server CPU for each, with the backup`;
  report(measure, `${each.toFixed(1)} ms`, '10 ms', each <= 10);
  const [median, longest] = [0.5, 1].map((share) => Math.round(percentile(waits, share)));
  report('An order meanwhile', `${median} ms; the longest ${longest} ms`, '1 s', median <= 1000);
  reportPeakMemory(server, 'Peak memory, importing and deleting');
}

/** On a server of its own, which it empties. */
export default async function members() {
  const server = await startFilledServer(TIMES);
  try {
    await addActivity(server, TIMES);
    for (const steps of [[readEverything], [importMembers, deleteAll]]) {
      await restart(server);
      for (const step of steps) await step(server);
    }
  } finally {
    await server.close();
  }
}
