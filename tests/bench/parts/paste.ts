import { rmSync } from 'node:fs';
import { ACCOUNTS } from '../../../src/domain/money/setup';
import { aClaim, aDraft, book } from '../../support/book';
import { button, field, items, readyForOffline, submitSignIn } from '../../support/browser';
import { manyMessages, pasteOf } from '../../support/messages';
import { scratch, startServer } from '../../support/server';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { medians, report, sleep } from '../measure';

const MESSAGES = 500;
const EARLIER_ENTRIES = 1000;
const CLAIMS = 20;
const OPENING = 5_000_000;
const TARGET = 1000;

/** Runs in the page. Returns when it began. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', text);
  const began = performance.now();
  document
    .querySelector('textarea')
    .dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  return began;
}

/** From the paste to the painted preview, each time on a page that has just loaded. */
export default async function previewMessages() {
  const [server, profile] = [await startServer(), scratch()];
  try {
    const [treasurer, member] = [await server.member(), await server.member()];
    await server.grant(treasurer, ['money.manage']);
    const day = new Date(Date.now() - 2 * 86_400_000).toISOString().slice(0, 10);
    for (const account of [ACCOUNTS.mtn, ACCOUNTS.airtel])
      await book(server, treasurer, aDraft({ type: 'opening', account, amount: OPENING, day }));
    for (let n = 0; n < EARLIER_ENTRIES; n++) await book(server, treasurer, aDraft({ amount: 2000 + n, day }));
    for (let n = 0; n < CLAIMS; n++)
      await server.write(member, 'claim.make', aClaim({ amount: 1000 + 20 * n, paidAt: new Date().toISOString() }));
    const { balance } = await treasurer.collection('bookFunds').getOne(aDraft().fund);
    // With no blank lines, every cut has to be checked against the balances.
    const text = pasteOf(manyMessages(MESSAGES, { mtn: balance - OPENING, airtel: OPENING }, day), '\n');

    const { took } = await onPhone(profile, async (page) => {
      await page.goto(`${server.address}/signin?next=/admin/money/paste`);
      await submitSignIn(page, treasurer.email);
      await readyForOffline(page);
      await slowDown(page);
      return medians(async () => {
        await page.reload();
        await field(page, 'Messages from MTN or Airtel').waitFor({ timeout: 120_000 });
        await sleep(3000);
        const took = await page.evaluate(
          `(async () => { const began = ${inPage(paste, text)}; return (await ${inPage(frameWith, '[aria-label="To book"]')}) - began; })()`,
        );
        const counts = (await items(page, 'Messages').allTextContents()).map((count) => Number.parseInt(count, 10));
        if (counts[0] + counts[1] !== MESSAGES) throw new Error(`The preview has ${counts}, not ${MESSAGES} payments.`);
        await button(page, 'Clear').click();
        await button(page.getByRole('dialog'), 'Clear').click();
        await field(page, 'Messages from MTN or Airtel').waitFor();
        return { took };
      });
    });
    report(
      `${MESSAGES} pasted messages to the painted preview`,
      `${Math.round(took)} ms`,
      `${TARGET} ms`,
      took <= TARGET,
    );
  } finally {
    await server.close();
    rmSync(profile, { recursive: true });
  }
}
