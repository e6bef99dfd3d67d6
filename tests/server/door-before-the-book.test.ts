import { expect, test } from 'vitest';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { aDraft, book } from '../support/book';
import { anAdmission, nameKeeper } from '../support/door';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { resend, send } from '../support/stock';

const server = await sharedServer();
const { admin } = server;

test('a door’s cash that the opening balance holds is not booked when a restore brings it back later', async () => {
  const event = await admin.collection('events').create(anEvent({ price: 5000 }));
  await nameKeeper(server, event, admin);
  const restore = await server.backUp();
  const admitted = await send(server, admin, 'door.admit', anAdmission(event, { walkIn: true, cash: 5000 }));

  await restore();
  await book(server, admin, aDraft({ type: 'opening', account: ACCOUNTS.cash, amount: 5000 }));
  await resend(server, admitted);
  expect((await admin.collection('bookFunds').getOne(FUNDS.general)).balance).toBe(5000);
});
