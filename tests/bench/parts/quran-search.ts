import { rmSync } from 'node:fs';
import { field, readyForOffline, submitSignIn } from '../../support/browser';
import { scratch, startServer } from '../../support/server';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { medians, percentile, report, sleep } from '../measure';

/** With the costliest keys: the first of all, and one or two letters that nearly every verse has. */
const SEARCHES = ['patience', 'the', 'الصلاة', 'من الله', 'al baqra 255', 'juz 30'];
/** A quick typist's pause between two keys. */
const PAUSE = 200;

const resultsOf = (typed) => `[data-results-of="${typed.trim()}"]`;

/** From the key's event, which counts any wait for the main thread, to the frame that shows its results. */
async function press(page, session, typed) {
  await page.evaluate(
    `addEventListener('keydown', ({ timeStamp }) => { window.took = ${inPage(frameWith, resultsOf(typed))}.then((at) => at - timeStamp) }, { capture: true, once: true })`,
  );
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: typed.at(-1), text: typed.at(-1) });
  return page.evaluate('window.took');
}

async function typeAll(page, address) {
  const session = await page.context().newCDPSession(page);
  const box = field(page, 'Search the Quran');
  await page.goto(`${address}/read`);
  await page.locator('ul[aria-label=Surahs]').waitFor();
  await box.tap();
  // About as long as a phone's keyboard takes to come up and a thumb to reach it.
  await sleep(1000);
  const times = [];
  for (const search of SEARCHES) {
    for (let length = 1; length <= search.length; length++) {
      times.push(await press(page, session, search.slice(0, length)));
      await sleep(PAUSE);
    }
    await box.fill('');
    await sleep(1000);
  }
  if (process.env.BENCH_VERBOSE)
    console.error(Array.from(SEARCHES.join(''), (key, at) => `${key} ${Math.round(times[at])}`).join(', '));

  await page.goto(`${address}/read?q=patience`, { waitUntil: 'commit' });
  const cold = await page.evaluate(inPage(frameWith, `${resultsOf('patience')}[aria-busy=false]`));
  return { first: times[0], usual: percentile(times, 0.5), worst: Math.max(...times), cold };
}

export default async function quranSearch() {
  const [server, profile] = [await startServer(), scratch()];
  try {
    await onPhone(profile, async (page) => {
      await page.goto(`${server.address}/signin?next=/read`);
      await submitSignIn(page, (await server.member()).email);
      await page.waitForURL(`${server.address}/read`);
      await readyForOffline(page);
      await page.getByRole('button', { name: /^Save the whole Quran/ }).click();
      await page.getByText('The whole Quran is on this phone').waitFor({ timeout: 120_000 });
      await slowDown(page);
      const { first, usual, worst, cold } = await medians(() => typeAll(page, server.address));
      report(
        'A key to the painted results in the whole Quran: the first, the median and the slowest',
        `${[first, usual, worst].map(Math.round).join(', ')} ms`,
        '150 ms',
        worst <= 150,
      );
      report('Launching at a search for words, to its results from the whole Quran', `${Math.round(cold)} ms`);
    });
  } finally {
    await server.close();
    rmSync(profile, { recursive: true });
  }
}
