import { button, expect, field, items, signIn, test } from '../support/browser';

/** A CSV as Excel saves it on an Arabic Windows, with the name عمر between the two texts. */
const inWindowsArabic = (before, after) => ({
  name: 'list.csv',
  mimeType: 'text/csv',
  buffer: Buffer.concat([Buffer.from(before), Buffer.from('dae3d1', 'hex'), Buffer.from(after)]),
});

async function chooseArabic(scope) {
  await expect(field(scope, 'Sample')).toContainText('ÚãÑ');
  await field(scope, 'Encoding').selectOption('Arabic (Windows-1256)');
  await expect(field(scope, 'Sample')).toContainText('عمر');
}

test('an admin chooses the encoding of a list of members, and the names are stored right', async ({ page, server }) => {
  await signIn(page, server.admin, '/admin/import-users');
  await page.getByLabel('Choose a CSV').setInputFiles(inWindowsArabic('Name,Email\r\n', ',umar@example.org\r\n'));
  await chooseArabic(page);
  await button(page, 'Import 1 member').click();
  await expect(page.getByText('1 member added')).toBeVisible();
  const umar = await server.superuser.collection('users').getFirstListItem('email = "umar@example.org"');
  expect(umar.name).toBe('عمر');
});

test('an admin chooses the encoding of quiz questions, until a paste replaces the file', async ({ page, server }) => {
  await signIn(page, server.admin, '/admin/quizForm');
  await button(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Choose a CSV').setInputFiles(inWindowsArabic('Second caliph?,', ',b,c,d,A\r\n'));
  await chooseArabic(dialog);
  await expect(items(dialog, 'Preview')).toHaveText(['Row 1: Second caliph?A. عمر']);
  await field(dialog, 'Or paste from a spreadsheet').fill('Pasted?\ta\tb\tc\td\tA');
  await expect(field(dialog, 'Encoding')).toBeHidden();
});
