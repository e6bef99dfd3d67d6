import { ugandanTowns } from '../../../scripts/build/towns';
import { MINUTE } from '../../../src/domain/core/calendar';
import { PRAYERS } from '../../../src/domain/prayer/names';
import { queueRemindersAt } from '../../support/reminders';
import { startServer } from '../../support/server';
import { percentile, report, timed } from '../measure';

/** The worst case: some member follows every town. */
export default async function towns() {
  const server = await startServer();
  try {
    const [names] = ugandanTowns();
    const member = await server.member();
    for (const town of names) {
      await server.sql(
        `INSERT INTO _jamaa_push_phones (member, endpoint, service, p256dh, auth, kinds, lead, pausedUntil, twelveHour, town)
         VALUES ('${member.id}', '${town}', '', '', '', '${JSON.stringify(PRAYERS)}', 10, '', 0, '${town}')`,
      );
    }
    const minutes = Array.from({ length: 120 }, (_, index) => Date.parse('2060-01-05T17:45+03:00') + index * MINUTE);
    const [first, ...rest] = await queueRemindersAt(server, ...minutes);
    report('The minute’s job with 208 towns: the day’s first run', `${first} ms`);
    report('The same around Maghrib: median, and slowest', `${percentile(rest, 0.5)} ms; ${Math.max(...rest)} ms`);

    const fetchFeeds = async () => {
      const times = [];
      for (const town of names.slice(0, 10))
        times.push(await timed(() => server.call(`/prayer-times.ics?town=${town}`)));
      return percentile(times, 0.5).toFixed(0);
    };
    report(
      'A town’s feed: the day’s first request, and a later one',
      `${await fetchFeeds()} ms; ${await fetchFeeds()} ms`,
    );
  } finally {
    await server.close();
  }
}
