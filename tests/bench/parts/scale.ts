import { comingYears, pastYears } from '../../../src/domain/register/details';
import { anOrder } from '../../support/server';
import { medians, percentile, repeat, report, timed } from '../measure';
import { filledServer } from '../seed';

const REQUESTS = 100;
/** Common and rare words, a phone's digits, and one that matches nothing. */
const TYPED = ['amina', 'nakato', 'yusuf kato', 'halima.auma', 'ssemp', 'zzz', '0700 079', 'mugisha'];

const YEAR = new Date().getFullYear();
/** From one that half pass to one that few do, for which every match of the words has to be read. */
const FILTERS = [
  { brotherOrSister: 'sister' },
  { hallId: 'hall7' },
  { collegeId: 'college3', finishingYear: ['', ...comingYears(YEAR)] },
  { finishingYear: pastYears(YEAR) },
  { brotherOrSister: 'brother', hallId: 'hall7', collegeId: 'college3' },
];

async function worksOn(server) {
  const { admin, someMember, someProduct } = server;
  const search =
    (collection, filters = [{}]) =>
    (index) =>
      admin.send(`/api/jamaa/search/${collection}`, {
        query: { ...filters[index % filters.length], q: TYPED[index % TYPED.length], perPage: 5 },
      });
  async function placeOrder() {
    const { body } = await server.write(someMember, 'order.place', anOrder(someProduct));
    if (body.outcome !== 'received') throw new Error(JSON.stringify(body));
  }
  let reply = { cursor: '', more: true };
  while (reply.more) reply = await server.pull(admin, reply.cursor);
  return {
    'Admin search of members': search('members'),
    'Filtered search of members': search('members', FILTERS),
    'Members by filters alone': (index) =>
      admin.send('/api/jamaa/register/people', { query: { ...FILTERS[index % FILTERS.length], perPage: 5 } }),
    'Admin search of orders': search('orders'),
    'An idle sync': () => server.pull(admin, reply.cursor),
    'Placing an order': placeOrder,
  };
}

export default async function scale() {
  const [usual, large] = [await worksOn(await filledServer(1)), await worksOn(await filledServer(10))];
  for (const name of Object.keys(usual)) {
    const { before, after } = await medians(async () => {
      // In turn, so that whatever else the machine does falls on both alike.
      const pairs = await repeat(REQUESTS, async (index) => [
        await timed(() => usual[name](index)),
        await timed(() => large[name](index)),
      ]);
      const [before, after] = [0, 1].map((side) =>
        percentile(
          pairs.map((pair) => pair[side]),
          0.95,
        ),
      );
      return { before, after };
    });
    report(
      `${name}, p95 at ten times the size`,
      `${(after / before).toFixed(1)} × (${after.toFixed(1)} ms; ${before.toFixed(1)} ms)`,
      '2 ×',
      after <= 2 * before,
    );
  }
}
