import { afterAll, afterEach, expect, test } from 'vitest';
import { adhkarRemindersOn } from '@/domain/adhkar/reminders';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { settingsAt } from '@/domain/prayer/place';
import { timingsOn } from '@/domain/prayer/times';
import { townNamed } from '@/domain/prayer/towns';
import { ugandanTowns } from '../../scripts/build/towns';
import { startPushService } from '../support/push-service';
import { queueRemindersAt } from '../support/reminders';
import { refusal, sharedServer } from '../support/shared-server';

const service = await startPushService();
afterAll(service.close);
const server = await sharedServer(service.env);
const member = await server.member();
const campus = await server.setSettings({ maghribOffset: 2, iqama: [{ from: '2020-01-01', Maghrib: '+5' }] });
const kabale = settingsAt(campus, townNamed(ugandanTowns(), 'Kabale'));
const DAY = '2060-01-05';

const put = (body) => member.send('/api/jamaa/push', { method: 'PUT', body });
async function phoneWith(choices) {
  const phone = service.newPhone();
  await put({ ...phone.subscription, ...choices });
  // The server's own job may send one of today's meanwhile.
  const ofDay = async () => (await phone.read()).filter(({ due }) => due.at > Date.parse(DAY));
  return { ...phone, received: () => server.superuser.crons.run('jamaa-push').then(ofDay) };
}
const reminded = async () =>
  (await server.sql(`SELECT town FROM _jamaa_push_phones WHERE reminded >= '${DAY}' ORDER BY town`)).rows.flat();

afterEach(() => server.sql('DELETE FROM _jamaa_push_phones'));

test('a prayer’s reminder comes at the town’s time, and on campus for a phone that names no town, as 0.2.0’s do', async () => {
  const [here, away] = [
    await phoneWith({ kinds: ['Maghrib'] }),
    await phoneWith({ kinds: ['Maghrib'], town: 'Kabale' }),
  ];
  const [early, late] = [campus, kabale].map((settings) => timingsOn(DAY, settings).Maghrib);
  await queueRemindersAt(server, early - 10 * MINUTE, late - 11 * MINUTE);
  expect(await reminded()).toEqual(['']);
  await queueRemindersAt(server, late - 10 * MINUTE);
  await expect
    .poll(here.received)
    .toMatchObject([{ body: expect.stringMatching(/^Iqama \S+ · Kampala$/), due: { at: early } }]);
  await expect.poll(away.received).toMatchObject([{ body: 'Kabale', due: { at: late } }]);
});

test('the adhkar’s reminder follows the town too', async () => {
  const kinds = ['eveningAdhkar'];
  const [here, away] = [await phoneWith({ kinds }), await phoneWith({ kinds, town: 'Kabale' })];
  // A day on, since the job does not go back over minutes that it has done.
  const [early, late] = [campus, kabale].map((settings) => adhkarRemindersOn(addDays(DAY, 1), settings)[1].at);
  await queueRemindersAt(server, late);
  await expect.poll(away.received).toMatchObject([{ due: { at: late } }]);
  await expect.poll(here.received).toMatchObject([{ due: { at: early } }]);
});

test('the server takes a town only from the list', async () => {
  const sent = put({ ...service.newPhone().subscription, town: '-1.25,29.99' });
  expect(await refusal(sent)).toEqual({ town: 'That town is not in the app’s list.' });
});
