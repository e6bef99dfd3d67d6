import { ACCOUNTS, FUNDS } from '../../src/domain/money/setup';
import { button, downloadBy, expect, field, link, region, signIn, test } from '../support/browser';
import { printedSheets } from '../support/pdf';
import { newId } from '../support/server';

test('a year’s report prints on one sheet that names no giver, and its three files are saved and recorded', async ({
  page,
  server,
}) => {
  const [treasurer, giver] = [await server.member(), await server.member({ name: 'Zainab Auma' })];
  await server.grant(treasurer, ['money.manage']);
  const enter = (day, type, amount, rest = {}) =>
    server.write(treasurer, 'book.enter', {
      id: newId(),
      day,
      type,
      amount,
      account: ACCOUNTS.mtn,
      fund: FUNDS.general,
      ...rest,
    });
  await enter('2020-12-01', 'opening', 1_000_000);
  await enter('2021-02-05', 'in', 250_000, { fund: FUNDS.zakat, userId: giver.id });
  await enter('2021-03-09', 'out', 90_000, { party: 'Musa’s shop', purpose: 'Dates' });
  await enter('2021-03-10', 'transfer', 40_000, { toAccount: ACCOUNTS.cash });
  await signIn(page, treasurer, '/admin/money/reports');
  await field(page, 'Year').selectOption('2021');
  await expect(region(page, 'By account')).toContainText('−40,000');
  await expect(page.getByText('Awaiting a second officer')).toBeVisible();
  const sheets = await printedSheets(page, 'report.pdf');
  expect(sheets).toEqual([expect.stringContaining('MTN 1,000,000 250,000 90,000 −40,000 1,120,000')]);
  expect(sheets[0]).toMatch(/^Treasurer’s report: 2021.*UGX 90,000 in 1 expense/);
  expect(sheets[0]).not.toMatch(/Zainab|Musa|Export/);

  await field(page, 'Month').selectOption('February');
  await link(page, 'Export').click();
  expect(String(await downloadBy(button(page, 'Save CSV')))).toMatch(/^.*\r\n2021-02-05,.*Zainab Auma.*\r\n$/);
  expect(String(await downloadBy(button(page, 'Save hledger journal')))).toContain('2021-02-01 * Brought forward');
  expect(String(await downloadBy(button(page, 'Save Excel workbook')))).toMatch(/^PK.*sheet3\.xml/s);
  const recorded = await server.admin.collection('audit').getFullList();
  expect(JSON.stringify(recorded).match(/Exported the book: 1 row/g)).toHaveLength(3);
});
