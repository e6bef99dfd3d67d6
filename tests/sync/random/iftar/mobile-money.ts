import { expect } from 'vitest';
import { wallClock } from '../../../../src/domain/core/zone';
import { planPaste, writesOf } from '../../../../src/domain/money/messages/plan';
import { readPaste } from '../../../../src/domain/money/messages/read';
import { ACCOUNTS } from '../../../../src/domain/money/setup';
import { aClaim } from '../../../support/book';
import { bookOn } from '../../book/actions';
import { act, catchUp, ZONE } from './world';

/** Money reaches the association's MTN number. `claim` is the id of the write that `by` made to say so. */
export function transfer({ transfers }, { number = '0772999999', ...about }) {
  const balance = transfers.reduce((sum, { amount }) => sum + amount, about.amount);
  const { day, time } = wallClock(Date.now(), ZONE);
  const text = `You have received UGX ${about.amount} from A PAYER, 256${number.slice(1)} on ${day} ${time}:00. fee:0. Reason: . New balance: UGX ${balance}. ID: ${41_000_000_000 + transfers.length}.`;
  transfers.push({ ...about, text, pasted: false });
}

export async function payAndClaim(world, user, { source, amount, fund }) {
  const claimed = aClaim({ source, amount, fund, phone: user.number, paidAt: new Date().toISOString() });
  const claim = await act(world, user, 'claim.make', claimed);
  transfer(world, { source, amount, claim, by: user, number: user.number });
}

/** The treasurer waits for these transfers' claims, and pastes their messages with the last two that were pasted before. */
export async function match(world, fresh) {
  const { treasurer } = world;
  for (const user of new Set([...fresh.map(({ by }) => by), treasurer])) await catchUp(world, user);
  let [claims, looks] = [[], 0];
  async function missing() {
    claims = await treasurer.phone.list('bookClaims');
    const absent = fresh.filter(({ claim }) => !claims.some(({ id, state }) => id === claim && state === 'open'));
    if (absent.length > 0 && looks++ % 5 === 0) await treasurer.phone.wake();
    return absent.map(({ source }) => source);
  }
  await expect.poll(missing, { timeout: 40_000, interval: 200, message: 'the claims to match' }).toEqual([]);

  const copied = [...world.transfers.filter((one) => one.pasted).slice(-2), ...fresh];
  // In the order of the inbox. The reader asks about a message whose balance is out of turn, and nobody here would answer.
  const pasted = world.transfers.filter((one) => copied.includes(one));
  const readings = readPaste(pasted.map(({ text }) => text).join('\n\n'));
  const context = {
    ...{ book: await bookOn(world, treasurer), claims: claims.filter(({ state }) => state === 'open') },
    ...{ people: [], timeZone: ZONE, accountOf: { mtn: ACCOUNTS.mtn, airtel: ACCOUNTS.airtel } },
  };
  // Payments of one amount are seconds apart here, so the treasurer says which claim each answers.
  const choose = ({ id, texts }) => [id, { claim: pasted.find(({ text }) => text === texts[0]).claim }];
  const choices = Object.fromEntries(planPaste(readings, { ...context, choices: {} }).map(choose));
  for (const { type, payload } of writesOf(planPaste(readings, { ...context, choices })))
    await act(world, treasurer, type, payload);
  for (const one of fresh) one.pasted = true;
}

export const unpasted = ({ transfers }) => transfers.filter(({ pasted, mistaken }) => !pasted && !mistaken);
