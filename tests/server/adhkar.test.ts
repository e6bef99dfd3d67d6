import { afterAll, expect, test } from 'vitest';
import { adhkarRemindersOn } from '@/domain/adhkar/reminders';
import { fingerprint } from '@/domain/adhkar/review';
import { SHIPPED, shippedText, textsIn } from '@/domain/adhkar/texts';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { ON_CHARITY, ON_PRAYER } from '@/domain/quran/hadith';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { startPushService } from '../support/push-service';
import { justPast, remindSince } from '../support/reminders';
import { refusal, sharedServer } from '../support/shared-server';

const service = await startPushService();
afterAll(service.close);
const server = await sharedServer(service.env);
const { admin, superuser } = server;
const [member, imam] = [await server.member(), await server.member()];
const daysOn = (days) => addDays(new Date().toISOString().slice(0, 10), days);
await superuser
  .collection('committeeTerms')
  .create({ post: 'postimam0000000', userId: imam.id, firstDay: daysOn(-5), lastDay: daysOn(5) });

const texts = imam.collection('texts');
const glory = shippedText('glory0000000000');
const aText = { section: 'evening', title: 'Praise', arabic: 'الحمد لله', english: 'Praise', source: 'M', times: 3 };

async function pulledBy(as) {
  const { body } = await server.call('/api/jamaa/pull', { as });
  const rest = body.more ? (await server.call(`/api/jamaa/pull?cursor=${body.cursor}`, { as })).body.changes : [];
  return [...body.changes, ...rest]
    .filter(({ kind, data }) => /texts/i.test(kind) && data)
    .map(({ id, data }) => ({ id, ...data }));
}

test('every shipped text has its row, and no phone downloads one until it is edited', async () => {
  const idsIn = async (name) => (await imam.collection(name).getFullList()).map(({ id }) => id).sort();
  const onHome = await idsIn('homeTexts');
  expect(onHome).toEqual([ON_PRAYER.id, ON_CHARITY.id]);
  expect([...onHome, ...(await idsIn('texts'))].sort()).toEqual(SHIPPED.map(({ id }) => id).sort());
  expect(await pulledBy(member)).toEqual([]);
});

test('the Imam’s work reaches members, only the home page’s reaches visitors, and the audit log names it', async () => {
  const english = 'Glory be to Allah, with His praise.';
  await texts.update(glory.id, { english, reviewed: fingerprint({ ...glory, english }) });
  await imam.collection('homeTexts').update(ON_PRAYER.id, { reviewed: fingerprint(ON_PRAYER) });
  const { id } = await texts.create(aText);
  await texts.update(id, { times: 7 });

  expect(textsIn('evening', await pulledBy(member)).slice(-2)).toMatchObject([
    { arabic: glory.arabic, english, notice: '' },
    { ...aText, times: 7, notice: 'Not reviewed' },
  ]);
  expect(await pulledBy(undefined)).toEqual([{ id: ON_PRAYER.id, english: '', reviewed: fingerprint(ON_PRAYER) }]);

  await texts.update(glory.id, { english: '', reviewed: '' });
  await texts.delete(id);
  expect((await pulledBy(member)).map(({ id }) => id)).toEqual([ON_PRAYER.id]);
  const log = await admin.collection('audit').getFullList({ filter: `byId = "${imam.id}"` });
  expect(log.map(({ what }) => what).sort()).toEqual([
    'Added the text “Praise”',
    'Corrected the English of “Glory and praise”',
    'Deleted the text “Praise”',
    'Edited the text “Praise”',
    'Marked “Glory and praise” as not reviewed',
    'Marked “Glory and praise” as reviewed',
    'Marked “Sahih al-Bukhari 527 (excerpt)” as reviewed',
    'Restored the English of “Glory and praise”',
  ]);
});

test('not even a superuser can change a shipped text’s Arabic, source, count or set, or delete it', async () => {
  const rows = superuser.collection('texts');
  expect(Object.keys(await refusal(rows.update(glory.id, aText)))).toEqual(['arabic', 'section', 'source', 'times']);
  await expect(rows.delete(glory.id)).rejects.toThrow('This text came with the app.');
  await expect(superuser.collection('homeTexts').delete(ON_CHARITY.id)).rejects.toThrow('came with the app');
});

test('the server checks an added text, and refuses the 201st', async () => {
  expect(await refusal(texts.create({ ...aText, arabic: 'Alhamdulillah', times: 0 }))).toEqual({
    arabic: 'Write this in Arabic letters.',
    times: 'The count must be a whole number from 1 to 1000.',
  });
  await server.sql(`WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 199)
    INSERT INTO texts (id, arabic) SELECT printf('%015d', i), 'ا' FROM n`);
  const { id } = await texts.create(aText);
  await expect(texts.create(aText)).rejects.toThrow('At most 200 texts can be added.');
  expect(await texts.update(id, { times: 1 })).toMatchObject({ times: 1 });
});

/** Moves the association to where this set's reminder falls at `instant`, whatever the time of day is here. */
async function putReminderAt(index, instant) {
  const today = new Date(instant).toISOString().slice(0, 10);
  for (let longitude = -170; longitude <= 170; longitude++) {
    for (const day of [-1, 0, 1].map((shift) => addDays(today, shift))) {
      const place = { timeZone: 'UTC', longitude, fajrOffset: 0, asrOffset: 0 };
      const offset = (instant - adhkarRemindersOn(day, { ...DEFAULT_SETTINGS, ...place })[index].at) / MINUTE;
      if (Math.abs(offset) <= 45) return server.setSettings({ ...place, [index ? 'asrOffset' : 'fajrOffset']: offset });
    }
  }
}

test.each(['morning', 'evening'])('the %s reminder goes to those who chose it, paused or not', async (set) => {
  const at = justPast();
  await putReminderAt(Number(set === 'evening'), at);
  const phoneWith = async (choices) => {
    const phone = service.newPhone();
    await member.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, ...choices } });
    return phone;
  };
  const other = await phoneWith({ kinds: ['news', set === 'morning' ? 'eveningAdhkar' : 'morningAdhkar'] });
  const phone = await phoneWith({ kinds: [`${set}Adhkar`], pausedUntil: daysOn(5) });
  await remindSince(server, at);
  await expect
    .poll(phone.read)
    .toMatchObject([
      { title: expect.stringMatching(RegExp(`^${set} adhkar$`, 'i')), path: `/adhkar?set=${set}`, due: { at } },
    ]);
  expect(other.requests).toEqual([]);
  await server.sql('DELETE FROM _jamaa_push_phones');
});
