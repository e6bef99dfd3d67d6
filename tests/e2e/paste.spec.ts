import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { aClaim, aDraft, book } from '../support/book';
import {
  button,
  everythingStored,
  expect,
  field,
  fill,
  items,
  link,
  readyForOffline,
  setOnline,
  signIn,
  test,
} from '../support/browser';
import { moneyPhone, NO_MONEY, pasteOf, SECRET_CODE } from '../support/messages';

/** Runs in the page. Posts the text as Android does, to where the manifest says. */
function share([{ action, method, enctype, params }, value]) {
  const form = Object.assign(document.createElement('form'), { action, method, enctype });
  form.append(Object.assign(document.createElement('textarea'), { name: params.text, value }));
  document.body.append(form);
  form.submit();
}

test('messages shared with no network are previewed, booked once, and matched to claims', { tag: '@offline' }, async ({
  page,
  context,
  server,
  network,
}) => {
  const [treasurer, hawa, musa] = [await server.member(), await server.member(), await server.member()];
  const paidAt = new Date(Date.now() - 86_400_000).toISOString();
  const day = paidAt.slice(0, 10);
  await server.grant(treasurer, ['money.manage']);
  await book(server, treasurer, aDraft({ type: 'opening', amount: 100000, day }));
  await server.write(hawa, 'claim.make', aClaim({ paidAt, amount: 5000, fund: FUNDS.zakat, phone: '0790000001' }));
  const gets = moneyPhone(undefined, day);
  const [claimed, gift, missing, withdrawal] = [
    gets('fromMtn', { phone: '790000001' }),
    gets('fromMtn', { amount: 7000, name: 'MUSA OKELLO', phone: '790000002' }),
    gets('fromMtn', { amount: 3000, phone: '790000003' }),
    gets('mtnWithdrawal', { amount: 20000 }),
  ];
  const target = (await server.call('/manifest.webmanifest')).body.share_target;
  await signIn(page, treasurer, '/admin/money');
  await readyForOffline(page);
  await expect.poll(() => everythingStored(page)).toContain('admin/paste-page');
  await setOnline(context, network, false);

  await page.evaluate(share, [target, pasteOf([claimed, gift, NO_MONEY.secret, withdrawal, 'Credited: UGX 3,000'])]);
  await expect(items(page, 'Messages')).toHaveText(['3 to book', '1 need you', '1 passed over']);
  await expect(
    page.getByText(/UGX 3,000 came in between these messages:UGX 7,000 from MUSA OKELLO .*UGX 20,000/),
  ).toBeVisible();
  await expect(page).toHaveURL(/paste$/);
  expect(await everythingStored(page)).not.toContain(SECRET_CODE);
  await page.reload();
  await expect(items(page, 'To book').first()).toContainText(/Zakat.*claim/);
  await button(page, 'Book 3 payments').click();
  await expect(items(page, 'Messages')).toHaveText(['0 to book', '1 need you', '0 passed over']);
  await button(page, 'Enter it by hand').click();
  await fill(page.getByRole('dialog'), { 'Amount (UGX)': '3000', 'Transaction ID (optional)': missing.id });
  await button(page, 'Save').click();
  await expect(items(page, 'Passed over').last()).toContainText('You entered it by hand');
  await expect(page.getByRole('dialog')).toBeHidden();
  await field(page, 'More messages').fill(pasteOf([claimed, gift, withdrawal]));
  await button(page, 'Preview').click();
  await expect(items(page, 'Messages')).toHaveText(['0 to book', '0 need you', '4 passed over']);

  await server.write(musa, 'claim.make', aClaim({ paidAt, amount: 7000, fund: FUNDS.zakat, phone: '0790000002' }));
  await setOnline(context, network, true);
  await link(page.getByRole('main'), 'The book').click();
  await page.getByRole('link', { name: /^Claims/ }).click();
  await button(page, 'Match').click();
  await button(page, 'Correct it').click();
  await expect(page.getByText('No claim is waiting')).toBeVisible();
  const receipts = (member) => member.collection('bookReceipts').getFullList();
  await expect.poll(() => receipts(musa)).toMatchObject([{ amount: 7000, fund: FUNDS.zakat }]);
  expect(await receipts(hawa)).toMatchObject([{ amount: 5000, fund: FUNDS.zakat, account: ACCOUNTS.mtn }]);
  expect(await treasurer.collection('bookFunds').getOne(FUNDS.general)).toMatchObject({ moneyIn: 3000, moneyOut: 550 });
});
