import { rmSync } from 'node:fs';
import { readyForOffline, submitSignIn } from '../../support/browser';
import { scratch, startServer } from '../../support/server';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { medians, percentile, report, sleep } from '../measure';

/** From the tap's navigation to the frame that shows the verse, each time in a newly started app. */
async function open(page, address, verse, number) {
  await page.goto(`${address}/read`);
  await sleep(3000);
  const took = await page.evaluate(`(() => {
    const start = performance.now();
    history.pushState({}, '', '/read/2?verse=${verse}');
    return ${inPage(frameWith, `[data-verse="${number}"]`)}.then((at) => at - start);
  })()`);
  await sleep(1000);
  const { y } = await page.locator(`[data-verse="${number}"]`).boundingBox();
  if (y < 0 || y > 500) throw new Error(`2:${verse} is not on the screen.`);
  return took;
}

/** Flicks from 2:1 to the end at 3,000 pixels a second, and returns the time between each two frames. */
async function scrollThrough(page) {
  await page.evaluate(
    'window.frameTimes = []; requestAnimationFrame(function note(at) { frameTimes.push(at); requestAnimationFrame(note); })',
  );
  const session = await page.context().newCDPSession(page);
  while (!(await page.locator('[data-verse="293"]').count()))
    await session.send('Input.synthesizeScrollGesture', {
      x: 180,
      y: 400,
      yDistance: -9000,
      speed: 3000,
      gestureSourceType: 'mouse',
    });
  const times = await page.evaluate('frameTimes');
  return times.slice(1).map((at, index) => at - times[index]);
}

export default async function reader() {
  const [server, profile] = [await startServer(), scratch()];
  try {
    await onPhone(profile, async (page) => {
      await page.goto(`${server.address}/signin`);
      await submitSignIn(page, (await server.member()).email);
      await page.waitForURL(`${server.address}/`);
      await readyForOffline(page);
      await slowDown(page);
      const { late, first } = await medians(async () => ({
        late: await open(page, server.address, 282, 289),
        first: await open(page, server.address, 1, 8),
      }));
      report(
        'Opening Al-Baqara at 2:282, and at 2:1',
        `${Math.round(late)} ms; ${Math.round(first)} ms`,
        '1.2 × 2:1',
        late <= 1.2 * first,
      );
      const gaps = await scrollThrough(page);
      const usual = percentile(gaps, 0.95);
      report(
        'Between frames, scrolling through Al-Baqara: 95th percentile, and longest',
        `${Math.round(usual)} ms; ${Math.round(Math.max(...gaps))} ms`,
        '34 ms',
        usual <= 34,
      );
    });
  } finally {
    await server.close();
    rmSync(profile, { recursive: true });
  }
}
