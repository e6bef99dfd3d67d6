import { button, downloadBy, expect, navigate, region, signIn, test } from '../support/browser';

// By Umm al-Qura, Ramadan 1446 ended on 29 March 2025, after 29 days.
test('an officer announces from home that the moon was not sighted, and Ramadan is saved as a picture', {
  tag: '@new',
}, async ({ page, server }) => {
  await page.clock.install({ time: '2025-03-29T20:30+03:00' });
  await signIn(page, server.admin, '/');
  await button(page, 'Eid al-Fitr: Sun 30 or Mon 31 Mar News of the moon').click();
  await expect(region(page, 'Next prayer')).toContainText('Only if the new moon was not sighted.');

  await page.getByRole('link', { name: 'Announce the moon' }).click();
  await page.getByRole('button', { name: /^It was not sighted/ }).click();
  await button(page, 'Announce').click();
  await expect(button(page, 'Withdraw Shawwal 1446')).toBeVisible();

  await navigate(page, '/');
  await expect(page.getByText('Sun 30 Mar is the 30th of Ramadan, and a fast.')).toBeVisible();
  await expect(region(page, 'Next prayer')).toContainText(/Suhoor ends.*29 Ramadan 1446/);
  await expect(region(page, 'Next prayer')).not.toContainText('Only if');

  await navigate(page, '/prayer-times/month');
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Ramadan 1446' }).check();
  const picture = page.getByRole('img', { name: 'Ramadan 1446, Kampala · Sat 1 Mar to Sun 30 Mar 2025' });
  await expect(picture).toHaveJSProperty('naturalHeight', 1600);
  const jpeg = await downloadBy(button(page, 'Save'));
  expect(jpeg.toString('hex', 0, 3)).toBe('ffd8ff');
  // Not blank, and cheap to send.
  expect(jpeg.length).toBeGreaterThan(100_000);
  expect(jpeg.length).toBeLessThan(300_000);
});
