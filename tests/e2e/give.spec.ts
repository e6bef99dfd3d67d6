import { addDays } from '../../src/domain/core/calendar';
import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { aDraft, book } from '../support/book';
import {
  button,
  clipboard,
  expect,
  field,
  fill,
  items,
  link,
  radio,
  readyForOffline,
  setOnline,
  signIn,
  test,
} from '../support/browser';
import { newId } from '../support/server';

test('a member pays dues in part with no network, and gets a receipt only from the treasurer', {
  tag: '@offline',
}, async ({ page, context, network, server }) => {
  const { admin } = server;
  const daysOn = (days) => addDays(new Date().toISOString(), days);
  const enter = (values) => book(server, admin, aDraft(values));
  await admin.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0772000111', payee: 'MSA' });
  await enter({ type: 'opening', fund: FUNDS.general, amount: 50_000 });
  const { id: semester } = await admin
    .collection('duesSemesters')
    .create({ name: 'Semester 1', firstDay: daysOn(-30), lastDay: daysOn(60), amount: 10_000 });
  const member = await server.member();
  await signIn(page, member);
  await readyForOffline(page);
  await setOnline(context, network, false);

  await link(page.getByRole('navigation', { name: 'Shortcuts' }), 'Give').click();
  await expect(field(page, 'Amount (UGX)')).toHaveValue('10,000');
  await fill(page, { 'Amount (UGX)': '4.000' });
  await button(page, 'Show how to pay').click();
  await expect(field(page, 'Amount (UGX)')).toHaveAccessibleDescription(/whole shillings/);
  await fill(page, { 'Amount (UGX)': '4,000' });
  await button(page, 'Show how to pay').click();
  await expect(link(page, 'Dial the code')).toHaveAttribute('href', 'tel:*165*1*1*0772000111*4000%23');
  // As when Android closes the app while the member is in the dialler.
  await page.reload();
  await button(page, 'I have paid').click();
  const [claims, dues] = [items(page, 'You said you paid'), items(page, 'Dues')];
  await expect(claims).toContainText(/UGX 4,000 · Dues, Semester 1.*Saved on this phone/);
  await page.reload();
  await expect(radio(page, 'General'), 'dues that were just paid are not asked for again').toBeChecked();
  await setOnline(context, network, true);
  await expect(claims).toContainText('Waiting for the treasurer');
  await expect(dues).toContainText('Not paid');

  const [claim] = await admin.collection('bookClaims').getFullList();
  expect(claim).toMatchObject({ amount: 4000, phone: '0772123456', account: ACCOUNTS.mtn, semester });
  const entry = await enter({
    type: 'in',
    fund: FUNDS.dues,
    amount: 4000,
    userId: member.id,
    semester,
    claim: claim.id,
  });
  await expect(dues).toContainText('UGX 4,000 paid, UGX 6,000 to go');
  await expect(claims).toHaveCount(0);
  await expect(items(page, 'Funds').nth(1)).toHaveText('DuesIn4,000Out0Held4,000');

  await radio(page, 'Zakat').check();
  await fill(page, { 'Amount (UGX)': '900' });
  await button(page, 'Show how to pay').click();
  await button(page, 'I have paid').click();
  await expect(claims).toContainText('Waiting for the treasurer');
  const { id } = await admin.collection('bookClaims').getFirstListItem('amount = 900');
  await server.write(admin, 'claim.dismiss', { claim: id, reason: 'No such message' });
  await expect(claims).toContainText('The treasurer says: No such message');
  await button(page, 'Remove').click();
  await expect.poll(async () => (await admin.collection('bookClaims').getList()).totalItems).toBe(1);

  await items(page, 'Receipts').click();
  await server.write(admin, 'book.reverse', { id: newId(), entry, reason: 'Wrong member' });
  await expect(page.getByRole('alert')).toContainText('Void');
  await context.grantPermissions(['clipboard-write']);
  await button(page, 'Share').click();
  await expect.poll(() => clipboard(page)).toMatch(/^VOID.*Receipt R-\d{7}\nUGX 4,000\nFrom: Amina/s);
  await setOnline(context, network, false);
  await link(page, 'Your statement').click();
  await expect(items(page, 'Receipts')).toContainText('Void');
  await expect(dues).toContainText('Not paid');
});
