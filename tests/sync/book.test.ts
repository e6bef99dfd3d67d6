import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { wallClock } from '../../src/domain/core/zone';
import { toJournal } from '../../src/domain/money/journal';
import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { addMonths, totalsOf } from '../../src/domain/money/totals';
import { readExtract } from '../../src/features/money/admin/export/read-extract';
import { HAS_HLEDGER, hledgerBalances } from '../support/hledger';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { PASSWORD, startServer } from '../support/server';
import { setting } from '../support/setting';
import { ACTIONS, bookOn } from './book/actions';
import { messagesOn } from './book/messages';
import { isExplained, modelOf, withoutZeros } from './book/model';

const [numRuns, seed] = [setting('BOOK_RUNS', 1), setting('BOOK_SEED', 2)];
const APPEAL = 'appealroof00000';
const IN_JOURNAL = {
  'assets:Cash box': ACCOUNTS.cash,
  'assets:MTN': ACCOUNTS.mtn,
  'assets:Airtel': ACCOUNTS.airtel,
  'assets:Bank': ACCOUNTS.bank,
  'funds:General': FUNDS.general,
  'funds:Dues': FUNDS.dues,
  'funds:Zakat': FUNDS.zakat,
  'funds:Roof： east； west': APPEAL,
};

const phones = await preparePhones();
afterAll(phones.close);

async function openWorld(server) {
  const today = wallClock(Date.now(), 'Africa/Kampala').day;
  // Three months, whatever the date, and all recent enough to be on a phone.
  const days = [-2, -1, 0].map((back) => `${addMonths(today.slice(0, 7), back)}-${back ? 20 : '01'}`);
  const appeal = { id: APPEAL, name: 'Roof:  east; west', type: 'appeal', target: 900_000, endsOn: '2099-01-01' };
  await server.admin.collection('bookFunds').create(appeal);
  const users = [];
  for (const name of ['Hawa', 'Musa']) {
    const [officer, network] = [await server.member({ name }), await startNetwork(server)];
    await server.grant(officer, ['money.manage', 'money.confirm']);
    const phone = await phones.open(network.address);
    await phone.signIn({ email: officer.email, password: PASSWORD });
    await phone.start();
    users.push({ officer, network, phone });
  }
  let ids = 0;
  // A charge's id differs from its entry's in the first letter alone.
  const nextId = () => `a${String(++ids).padStart(14, '0')}`;
  return { server, users, today, days, nextId, messages: messagesOn(days), giver: await server.member() };
}

function balancesIn({ months, accounts, funds }) {
  const lines = months.flatMap((month) => month.lines);
  const each = (of, all) => all.map(({ id }) => [id, totalsOf(lines, of, id).balance]);
  return withoutZeros(Object.fromEntries([...each('account', accounts), ...each('fund', funds)]));
}

const marksOf = (entries) =>
  entries.map(({ id, amount, fund, awaits, reversedBy }) => [id, amount, fund, awaits, reversedBy].join()).sort();

/** Gives a phone the network until it has sent everything and has the server's book. */
async function connect(world, user, { losingReply = 0 } = {}) {
  const { server } = world;
  const { phone, network } = user;
  const [foreseen, before] = [await bookOn(world, user), await phone.outbox()];
  const { epoch } = await server.pull();
  let sent = 0;
  network.loseReply = ({ method }) => method === 'PUT' && ++sent === losingReply;
  network.set('up');
  await phone.wake();
  async function isDone() {
    const open = (await phone.outbox()).filter(
      (write) => write.state !== 'refused' && (write.state !== 'landed' || write.epoch !== epoch),
    );
    if (losingReply && sent >= losingReply) [losingReply] = [0, await phone.wake()];
    if (open.length > 0 || (await phone.list('bookFunds')).length === 0) return false;
    const shown = await bookOn(world, user);
    const [entries, months] = await Promise.all(
      ['bookEntries', 'bookMonths'].map((name) => server.admin.collection(name).getFullList({ sort: 'id' })),
    );
    const sums = (all) => all.map(({ month, closed, lines }) => [month, closed, lines.map(({ amount }) => amount)]);
    return `${marksOf(shown.entries)}${sums(shown.months)}` === `${marksOf(entries)}${sums(months)}`;
  }
  await expect.poll(isDone, { interval: 120, timeout: 45_000 }).toBe(true);
  network.set('down');

  // If nothing else has touched the server, the phone showed with no network just what the server has now made of it.
  if (world.lastToConnect === user) {
    const now = await bookOn(world, user);
    expect([balancesIn(foreseen), marksOf(foreseen.entries)]).toEqual([balancesIn(now), marksOf(now.entries)]);
    const refused = (writes) => writes.filter(({ state }) => state === 'refused');
    expect(refused(await phone.outbox())).toEqual(refused(before));
  }
  world.lastToConnect = user;
}

const EVENTS = {
  connect: [5, (world, user, n) => connect(world, user, { losingReply: n[0] % 6 })],
  backUp: [1, async (world) => world.backups.push(await world.server.backUp())],
  restore: [
    2,
    async (world, _, n) => {
      // Later backups are of a history that has now ended.
      world.backups.length = 1 + (n[0] % world.backups.length);
      await world.backups.at(-1)();
      world.lastToConnect = undefined;
    },
  ],
};

async function judge(world) {
  const { server, users, messages, days } = world;
  for (const user of [...users, users[0]]) await connect(world, user);
  const writes = (await Promise.all(users.map(({ phone }) => phone.outbox()))).flat();
  const refused = writes.filter(({ state }) => state === 'refused');
  expect(refused.filter((write) => !isExplained(write, writes))).toEqual([]);

  const extract = await readExtract(users[0].officer, '');
  const accepted = writes.filter((write) => !refused.includes(write));
  const { balances, awaiting } = modelOf(accepted, messages, extract.entries);
  const byHledger = (of) =>
    Object.fromEntries(
      Object.entries(hledgerBalances(toJournal(of))).map(([name, amount]) => [IN_JOURNAL[name] ?? name, amount]),
    );
  const seenByMembers = await world.giver.collection('bookFunds').getFullList();
  expect({
    hledger: byHledger(extract),
    hledgerForThisMonth: byHledger(await readExtract(users[1].officer, days.at(-1).slice(0, 7))),
    phones: await Promise.all(users.map((user) => bookOn(world, user).then(balancesIn))),
    funds: seenByMembers.map(({ balance }) => balance),
    awaiting: (await server.sql('SELECT id FROM bookEntries WHERE awaits ORDER BY id')).rows?.flat() ?? [],
  }).toEqual({
    hledger: balances,
    hledgerForThisMonth: balances,
    phones: [balances, balances],
    funds: seenByMembers.map(({ id }) => balances[id] ?? 0),
    awaiting,
  });
  return writes;
}

const exactly = (count, item) => fc.array(item, { minLength: count, maxLength: count });
const kinds = Object.entries({ ...ACTIONS, ...EVENTS }).flatMap(([name, [weight]]) => Array(weight).fill(name));
const story = exactly(45, fc.tuple(fc.constantFrom(...kinds), fc.nat(1), exactly(9, fc.nat(99))));

test.runIf(HAS_HLEDGER)(
  'whatever two offline phones book, and whenever the server is restored, every balance is the one that hledger finds',
  { timeout: 150_000 * numRuns },
  async () => {
    const tally = {};
    const count = (what) => Object.assign(tally, { [what]: (tally[what] ?? 0) + 1 });

    async function play(steps) {
      const server = await startServer();
      let world;
      try {
        world = await openWorld(server);
        for (const user of world.users) await connect(world, user);
        world.backups = [await server.backUp()];
        for (const [name, who, n] of steps) {
          const user = world.users[who];
          if (EVENTS[name]) await EVENTS[name][1](world, user, n);
          // Someone who has just been online has the other's entries to confirm.
          const action = name === 'connect' ? 'confirm' : name;
          const writes = ACTIONS[action]?.[1](world, await bookOn(world, user), n, user) ?? [];
          for (const { type, payload } of writes) await user.phone.submitWrite(type, payload);
          if (EVENTS[name]) count(name);
          if (writes.length > 0) count(action);
        }
        for (const { recovered, result, refusal } of await judge(world))
          count(
            refusal ? `refused: ${refusal.message}` : result?.already ? 'repeated' : recovered ? 'recovered' : 'booked',
          );
      } finally {
        for (const { phone, network } of world?.users ?? []) await Promise.all([phone.kill(), network.close()]);
        await server.close();
      }
    }

    // Each try takes seconds, so a failing story is not shrunk.
    await fc.assert(fc.asyncProperty(story, play), { numRuns, seed, endOnFailure: true, unbiased: true });
    if (process.env.BOOK_RUNS) console.log(tally);
    expect(Object.keys(tally)).toEqual(
      expect.arrayContaining(['paste', 'correct', 'confirm', 'close', 'restore', 'recovered']),
    );
  },
);
