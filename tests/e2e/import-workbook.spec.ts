import { workbook } from '../../src/features/core/admin/table/workbook.fixture';
import { button, expect, field, items, signIn, test } from '../support/browser';

test('an admin is told what a workbook’s import leaves out, and can choose its other sheet', async ({
  page,
  server,
}) => {
  const header = ['Name', 'Email', 'Club'];
  const rows = [
    header,
    ['Amina', 'amina@example.org', 'Nile'],
    ['Gone', 'gone@example.org'],
    ['Ali', 'ali@example.org'],
  ];
  const buffer = workbook({
    'Year 1': { rows, '!rows': [{}, {}, { hidden: true }] },
    'Year 2': [header, ['عمر', 'umar@example.org']],
  });
  await signIn(page, server.admin, '/admin/import-users');
  await page.getByLabel('Choose a CSV').setInputFiles({ name: 'class.xlsx', mimeType: 'application/zip', buffer });
  await expect(items(page, 'Left out')).toHaveText([
    'Hidden or filtered: row 3',
    'Unused columns: C (Club)',
    'Other tables: Year 2',
  ]);
  await expect(button(page, 'Import 2 members')).toBeVisible();
  await field(page, 'Table').selectOption('Year 2');
  await expect(items(page, 'Rows')).toHaveText(['Row 2: عمرumar@example.org']);
});
