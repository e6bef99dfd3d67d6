import {
  button,
  expect,
  field,
  heading,
  link,
  navigate,
  radio,
  region,
  signIn,
  signOut,
  test,
} from '../support/browser';
import { standInForRecitation } from '../support/recitation';

/** Runs in the page. Notes each recording that is heard to its end, and keeps the lock screen's buttons. */
function listenIn() {
  Object.assign(window, { heard: [], lockScreen: {} });
  const note = ({ target }) => window.heard.push(Number(/(\d+)\.mp3/.exec(target.src)[1]));
  window.Audio = new Proxy(Audio, {
    construct(Real) {
      const audio = new Real();
      audio.addEventListener('ended', note);
      return audio;
    },
  });
  navigator.mediaSession.setActionHandler = (action, handler) =>
    Object.assign(window.lockScreen, { [action]: handler });
}

test('a recitation says its cost, follows the text, keeps its place when it fails, and repeats with no new download', async ({
  page,
  server,
}) => {
  const host = await standInForRecitation(page);
  await signIn(page, await server.member(), '/read/2');
  await page.evaluate(listenIn);
  const [dialog, bar] = [page.getByRole('dialog', { name: 'Listen' }), region(page, 'Recitation')];
  const heard = () => page.evaluate(() => window.heard.splice(0));
  const followed = (number) => expect(page.locator(`[data-verse="${number}"][aria-current]`)).toBeInViewport();

  await button(page, 'Listen').click();
  await expect(dialog).toContainText('Estimated data: 61.4 MB');
  await radio(dialog, 'Loop').check();
  await expect(dialog).toContainText('A passage that repeats can have up to 50 verses.');
  await field(dialog, 'To').selectOption('2:7');
  await expect(dialog).toContainText(/Estimated data: \d+ kB/);
  await radio(dialog.getByRole('group', { name: 'The whole passage' }), '3×').check();
  expect(host.asked).toEqual([]);
  host.failing = [13];
  await button(dialog, 'Play').click();
  await expect(bar.getByRole('alert')).toContainText('The recitation could not be loaded.');
  await expect(bar).toContainText('Al-Baqara 2:6Round 1 of 3');
  await followed(13);
  expect(await heard()).toEqual([1, 8, 9, 10, 11, 12]);
  expect(await page.evaluate(() => navigator.mediaSession.metadata.title)).toBe('Al-Baqara 2:6');

  await button(page, 'Reading settings').click();
  await radio(page, 'Arabic only').check();
  await button(page, 'Done').click();
  host.failing = [14];
  await page.evaluate(() => window.lockScreen.nexttrack());
  await expect(bar).toContainText('try again from this verse.Al-Baqara 2:7');
  await followed(14);

  Object.assign(host, { failing: [], asked: [] });
  await button(bar, 'Try again').click();
  await expect(bar).toBeHidden({ timeout: 20_000 });
  const round = [1, 8, 9, 10, 11, 12, 13, 14];
  expect(await heard()).toEqual([14, ...round, ...round]);
  expect(host.asked).toEqual([14, 13]);
});

test('a recitation goes on in other screens, leads back to its verse, and ends at sign-out', async ({
  page,
  server,
}) => {
  await standInForRecitation(page, 120);
  await signIn(page, await server.member(), '/read/2?verse=40&look=yes');
  const bar = region(page, 'Recitation');
  await button(page, 'Verse 2:40').click();
  await button(page, 'Listen from here').click();
  await button(page.getByRole('dialog', { name: 'Listen' }), 'Play').click();
  await link(page, 'All surahs').click();
  await expect(heading(page, 'Quran')).toBeVisible();
  await expect(button(bar, 'Pause')).toBeVisible();

  // A look at another verse is not pulled away to the one being recited.
  await navigate(page, '/read/2?verse=255&look=yes');
  await button(bar, 'Next verse').click();
  await expect(page.locator('[data-verse="262"][aria-current]')).toBeInViewport();
  await bar.getByRole('button', { name: /^Al-Baqara 2:41/ }).click();
  await expect(page.locator('[data-verse="48"][aria-current]')).toBeInViewport();
  await navigate(page, '/read');
  await signOut(page);
  await expect(bar).toBeHidden();
});
