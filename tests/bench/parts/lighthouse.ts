import { rmSync } from 'node:fs';
import lighthouse from 'lighthouse';
import { freePort } from '../../support/ports';
import { scratch, startServer } from '../../support/server';
import { onPhone } from '../browser';
import { startFloor } from '../floor';
import { medians, report } from '../measure';

/** With Lighthouse's own defaults for a phone: a simulated slow 4G line, and the CPU slowed 4 times. */
async function firstVisit(address) {
  const [profile, port] = [scratch(), await freePort()];
  const { lhr } = await onPhone(profile, () => lighthouse(address, { port, logLevel: 'error' }), [
    `--remote-debugging-port=${port}`,
  ]);
  rmSync(profile, { recursive: true });
  if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
  if (process.env.BENCH_VERBOSE) {
    for (const { id, score, displayValue } of Object.values(lhr.audits))
      if (score !== null && score < 1) console.error(id, score, displayValue ?? '');
  }
  return lhr;
}

export default async function firstVisits() {
  const [server, floor] = [await startServer({ SAMPLE_CONTENT: 'true' }), await startFloor()];
  const lcp = ({ audits }) => audits['largest-contentful-paint'].numericValue;
  try {
    const { ours, least, cls, performance, ...others } = await medians(async () => {
      const [home, bare] = [await firstVisit(server.address), await firstVisit(floor.address)];
      const scores = Object.values(home.categories).map(({ id, score }) => [id, Math.round(score * 100)]);
      return {
        ours: lcp(home),
        least: lcp(bare),
        cls: home.audits['cumulative-layout-shift'].numericValue,
        ...Object.fromEntries(scores),
      };
    }, 9);
    report(
      'First visit to home, LCP',
      `${(ours / least).toFixed(2)} × floor (${Math.round(ours)} ms; ${Math.round(least)} ms)`,
      '1.5 ×',
      ours <= 1.5 * least,
    );
    report('Lighthouse performance', performance, '97', performance >= 97);
    const scores = Object.values(others);
    report(
      'Lighthouse accessibility, best practices, SEO',
      scores.join(', '),
      '100 each',
      scores.every((score) => score === 100),
    );
    report('Layout shift', cls.toFixed(3), 'under 0.02', cls < 0.02);
  } finally {
    await Promise.all([server.close(), floor.close()]);
  }
}
