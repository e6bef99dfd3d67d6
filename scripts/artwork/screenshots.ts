import type { Browser } from '@playwright/test';
import { capture } from './render';

const SHOTS = [
  {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    pages: { home: '/', 'prayer-times': '/prayer-times', events: '/events' },
  },
  { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, pages: { 'home-wide': '/' } },
];

/** For the manifest and the README. */
export async function takeScreenshots(
  browser: Browser,
  address: string,
  email: string,
  password: string,
): Promise<void> {
  for (const { pages, ...screen } of SHOTS) {
    const page = await browser.newPage({ ...screen, baseURL: address, reducedMotion: 'reduce' });
    await page.goto('/signin');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('heading', { name: 'Coming up' }).waitFor();
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(path);
      await page.waitForTimeout(1500);
      await capture(page, `public/screenshots/${name}.webp`);
    }
    await page.close();
  }
}
