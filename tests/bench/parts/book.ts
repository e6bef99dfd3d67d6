import { rmSync } from 'node:fs';
import { toJournal } from '../../../src/domain/money/journal';
import { toCsv } from '../../../src/features/core/admin/csv';
import { entryColumns } from '../../../src/features/money/admin/export/columns';
import { readExtract } from '../../../src/features/money/admin/export/read-extract';
import { toWorkbook } from '../../../src/features/money/admin/export/workbook';
import { readyForOffline, submitSignIn } from '../../support/browser';
import { kilobytes, startMeter } from '../../support/meter';
import { scratch } from '../../support/server';
import { anEntry, startServerWithBook } from '../book';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { medians, percentile, repeat, report, sleep, timed } from '../measure';
import { cpuMilliseconds, reportPeakMemory, restart } from '../usage';

const SIZES = [20_000, 200_000];
/** Each screen, and what shows that its figures are up. */
const SCREENS = {
  Balances: ['/admin/money', 'ul[aria-label=Accounts]'],
  'A year’s report': ['/admin/money/reports', 'main tbody'],
  'The latest entries': ['/admin/money', 'ul[aria-label="Latest entries"]'],
};

/** `measure` is run on each book in turn, so that whatever else the machine does falls on both alike. */
async function compare(what, books, measure, most = undefined) {
  const { small, large } = await medians(async () => ({
    small: await measure(books[0]),
    large: await measure(books[1]),
  }));
  const figure = `${(large / small).toFixed(1)} × (${Math.round(large)} ms; ${Math.round(small)} ms)`;
  report(`${what}, 200,000 entries to 20,000`, figure, most ? `${most} ×` : '', !most || large <= most * small);
}

/** Signs the treasurer in on a new phone, which then keeps the book's screens. */
function setUpPhone({ server, meter, profile, size }) {
  return onPhone(profile, async (page) => {
    await page.goto(`${meter.address}/signin?next=/admin/money`);
    const time = await timed(async () => {
      await submitSignIn(page, server.treasurer.email);
      await page.locator(SCREENS.Balances[1]).waitFor({ timeout: 300_000 });
    });
    await readyForOffline(page);
    const pulls = (await meter.take()).filter(({ path }) => path.startsWith('/api/jamaa/pull'));
    const figure = `${Math.round(kilobytes(pulls))} kB in ${pulls.length} pulls; ${(time / 1000).toFixed(1)} s`;
    report(`A treasurer’s first download, ${size.toLocaleString('en')} entries`, figure);
    await page.goto(meter.address + SCREENS['A year’s report'][0]);
    await page.locator('main tbody').first().waitFor();
    await meter.take();
  });
}

function relaunch({ meter, profile }, [path, selector]) {
  return onPhone(profile, async (page) => {
    await page.addInitScript(`window.shown = ${inPage(frameWith, selector)}`);
    await sleep(1500);
    await slowDown(page);
    await page.goto(meter.address + path, { waitUntil: 'commit' });
    // This fails in time, where the page's own wait would go on for ever.
    await page.locator(selector).first().waitFor({ timeout: 120_000 });
    return page.evaluate('window.shown');
  });
}

async function addEntries({ server }) {
  async function add() {
    const { body } = await server.write(server.treasurer, 'book.enter', anEntry());
    if (body.outcome !== 'received') throw new Error(JSON.stringify(body));
  }
  return percentile(await repeat(40, () => timed(add)), 0.95);
}

/** One run, with the files made in Node. */
async function exportWhole({ server, size }) {
  await restart(server);
  const before = cpuMilliseconds(server);
  const extract = await readExtract(server.treasurer, '');
  if (extract.entries.length < size) throw new Error(`Only ${extract.entries.length} entries were read.`);
  const of = `${size.toLocaleString('en')} entries`;
  report(`Export of ${of}, server CPU`, `${((cpuMilliseconds(server) - before) / 1000).toFixed(1)} s`);
  reportPeakMemory(server, 'Peak memory meanwhile');
  const makers = [
    () => toCsv(extract.entries, entryColumns(extract)),
    () => toJournal(extract),
    () => toWorkbook(extract),
  ];
  const times = await repeat(makers.length, (index) => timed(makers[index]));
  report(
    `Making the CSV, the journal and the workbook of ${of}`,
    `${times.map((ms) => (ms / 1000).toFixed(1)).join(', ')} s`,
  );
}

export default async function book() {
  const books = [];
  try {
    for (const size of SIZES) {
      const server = await startServerWithBook(size);
      books.push({ size, server, meter: await startMeter(server), profile: scratch() });
    }
    for (const one of books) {
      await setUpPhone(one);
      one.meter.down = true;
    }
    for (const [name, screen] of Object.entries(SCREENS))
      await compare(
        `${name} on an offline relaunch`,
        books,
        (one) => relaunch(one, screen),
        name === 'The latest entries' ? undefined : 2,
      );
    await compare('Adding an entry, p95', books, addEntries, 2);
    for (const one of books) await exportWhole(one);
  } finally {
    for (const { server, meter, profile } of books) {
      await Promise.all([meter.close(), server.close()]);
      rmSync(profile, { recursive: true });
    }
  }
}
