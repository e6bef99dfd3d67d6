import { addDays } from '../../src/domain/core/calendar';
import { wallClock } from '../../src/domain/core/zone';
import { withDays } from '../../src/domain/prayer/timetable-days';
import { button, expect, field, heading, items, navigate, radio, signIn, test } from '../support/browser';

const FILE = `Day,Fajr,Iqama,Shuruk,Duhr,Asr,Asr (Hanafi),Maghrib,Isha
1,5:45,15 min after,7:00,1:10,4:30,5:25,7:12,8:20
2,5:45,15 min after,7:00,1:10,4:30,5:25,6:50,8:20`;

test('the imam imports the mosque’s times beside another’s import, they win, and can be deleted', async ({
  page,
  server,
}) => {
  const imam = await server.member();
  await server.grant(imam, ['prayer.manage']);
  await signIn(page, imam, '/admin/timetable');
  await field(page, 'Choose a CSV or .xlsx').setInputFiles({
    name: 'mosque-02-2060.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(FILE),
  });
  await expect(field(page, 'Month of the first row')).toHaveValue('2');
  await radio(page, 'G: Asr (Hanafi), 5:25').check();
  await expect(page.getByRole('row', { name: /^Maghrib/ })).toContainText(/19:12\s*6 min later/);
  await expect(items(page, 'Bad rows')).toHaveText([/Row 3.*Maghrib, 18:50, is 16 min before sunset/]);

  const soon = addDays(wallClock(Date.now(), 'Africa/Kampala').day, 5);
  let isFirstSave = true;
  // Someone else's import gets in between this phone's reading and its save.
  await page.route(
    (url) => url.pathname.endsWith('/settings/records/associationmain'),
    async (route) => {
      if (route.request().method() === 'PATCH' && isFirstSave) {
        isFirstSave = false;
        await server.setSettings({ timetable: withDays([], { [soon]: { FajrIqama: 10 } }) });
      }
      await route.continue();
    },
  );
  await button(page, 'Import 1 day').click();
  await expect(items(page, 'Months held')).toHaveText([/Only iqama/, /February 2060Adhan and iqama on 1 day/]);

  await navigate(page, '/prayer-times?day=2060-02-01');
  await expect(items(page, 'The five prayers').first()).toContainText(/05:45\s*Iqama 06:00/);
  await expect(page.getByText('Kampala · The mosque’s timetable', { exact: true })).toBeVisible();

  await navigate(page, '/admin');
  await expect(page.getByText(/^The mosque’s iqamas end on/)).toBeVisible();
  await navigate(page, '/admin/timetable');
  await expect(heading(page, 'Months held')).toBeVisible();
  await button(page, 'Delete February 2060').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(items(page, 'Months held')).toHaveText([/Only iqama/]);
});
