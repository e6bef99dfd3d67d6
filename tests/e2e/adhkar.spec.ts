import { ON_PRAYER } from '../../src/domain/quran/hadith';
import {
  button,
  expect,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  radio,
  readyForOffline,
  region,
  setOnline,
  signIn,
  test,
} from '../support/browser';

const NOTICE = 'Model-translated, not reviewed';
const card = (page, list, title) => items(page, list).filter({ has: heading(page, title) });

test('offline, home offers the set, quick taps all count and keep their place, and the next day starts afresh', {
  tag: ['@offline', '@new'],
}, async ({ page, context, server, network }) => {
  await server.admin.collection('texts').update('enough000000000', { english: 'Allah suffices me.' });
  await page.clock.setSystemTime('2027-03-12T07:00+03:00');
  await page.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => ++window.awake && { release: () => window.awake-- };
  });
  await signIn(page, await server.member());
  await readyForOffline(page);
  await setOnline(context, network, false);

  await page.getByRole('link', { name: 'Morning adhkar' }).click();
  const enough = card(page, 'Morning adhkar', 'Allah is enough for me');
  await expect(enough).toContainText('Allah suffices me.');
  await expect(card(page, 'Morning adhkar', 'For health')).toContainText(NOTICE);
  await button(page, 'Count Ayat al-Kursi').click();
  await expect(heading(page, 'Al-Ikhlas')).toBeInViewport();
  await button(enough, 'Count Allah is enough for me').click({ clickCount: 5 });
  await button(enough, 'Undo one of Allah is enough for me').click();
  await expect(enough.getByRole('status')).toHaveText('4 of 7');
  await expect.poll(() => page.evaluate('awake')).toBe(1);

  await navigate(page, '/adhkar?set=tasbih');
  await button(page, 'Count tasbih').click({ clickCount: 3 });
  await page.goto('/adhkar');
  await expect(enough.getByRole('status')).toHaveText('4 of 7');
  await expect(heading(page, 'Allah is enough for me')).toBeInViewport();
  await radio(page, 'Tasbih').check();
  await expect(page.getByText('Round 1 · 3 of 33')).toBeVisible();

  await navigate(page, '/');
  await expect(link(page, 'Morning adhkar Continue: 23 left')).toBeVisible();
  await expect.poll(() => page.evaluate('awake')).toBe(0);
  await page.clock.setSystemTime('2027-03-12T18:00+03:00');
  await expect(link(page, 'Evening adhkar It is time to say them')).toBeVisible();
  await page.clock.setSystemTime('2027-03-13T07:00+03:00');
  await link(page, 'Morning adhkar It is time to say them').click();
  await expect(enough.getByRole('status')).toContainText('0 of 7');
});

test('the imam corrects, reviews and adds, and the notice goes only from what was reviewed', async ({
  page,
  desk,
  server,
}) => {
  await page.goto('/');
  const salah = region(page, 'The importance of Salah');
  await expect(salah).toContainText(NOTICE);
  await expect(page.locator('footer')).not.toContainText('model-translated', { ignoreCase: true });

  await signIn(desk, server.admin, `/admin/adhkar/${ON_PRAYER.id}`);
  const reviewed = desk.getByRole('switch', { name: 'I have reviewed this wording' });
  await reviewed.check();
  await field(desk, 'English').fill('Prayer <b>on time</b>.');
  await expect(reviewed).not.toBeChecked();
  await reviewed.check();
  await server.admin.collection('homeTexts').update(ON_PRAYER.id, { english: 'Another’s words.' });
  await button(desk, 'Save changes').click();
  const question = desk.getByRole('dialog');
  await expect(question).toContainText('Another’s words. (not reviewed)');
  await question.getByRole('radio', { name: 'Yours' }).check();
  await button(question, 'Save').click();
  await expect(card(desk, 'Hadith', ON_PRAYER.source)).toContainText('Reviewed');

  await link(desk, 'Add a text').click();
  await fill(desk, { Arabic: 'الدين النصيحة', Source: 'Sahih Muslim 55', English: 'Religion is sincerity.' });
  await button(desk, 'Add text').click();
  await expect(card(desk, 'Hadith', 'Sahih Muslim 55')).toContainText('Not reviewed');
  await button(desk, 'Mark as reviewed: Sahih Muslim 55').click();
  await expect(desk.getByText('2 of 13 reviewed')).toBeVisible();

  await page.reload();
  await expect(salah).toContainText('Prayer <b>on time</b>.');
  await expect(salah).not.toContainText('not reviewed');
  await expect(region(page, 'Support the association')).toContainText(NOTICE);
});
