import type { Browser, Page } from '@playwright/test';
import { capture } from './render';

// The manifest's are in `public/`. Those that only the README shows are in `docs/`, and so not in the site.
const SHOTS = [
  {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    pages: {
      'public/screenshots/home': '/',
      'public/screenshots/prayer-times': '/prayer-times',
      'public/screenshots/quran': '/read/1',
      'public/screenshots/events': '/events',
      'docs/screenshots/adhkar': '/adhkar?set=morning',
      'docs/screenshots/ticket': showTicket,
    },
  },
  {
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1,
    pages: { 'public/screenshots/home-wide': '/' },
  },
];

async function showTicket(page: Page): Promise<void> {
  await page.goto('/events');
  await page.getByRole('link', { name: 'Welcome tea for first years' }).click();
  await page.getByRole('button', { name: 'I’m coming' }).click();
  await page.getByRole('link', { name: 'Show your ticket' }).click();
  await page.getByRole('region', { name: 'Ticket' }).waitFor();
  // Clears the toasts.
  await page.reload();
}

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
    for (const [file, open] of Object.entries(pages)) {
      await (typeof open === 'string' ? page.goto(open) : open(page));
      await page.waitForTimeout(3000);
      await capture(page, `${file}.webp`);
    }
    await page.close();
  }
}
