// Inlined in the page. It fills the prerendered shell's slots, lets that paint, and only then loads the app.

import { afterPaint } from '@/data/store/after-paint';
import { readLaunchCopy, settingsIn } from '@/data/store/launch/format';
import { CLOCK_KEY, LAUNCH_KEY, PLACE_KEY, savedState } from '@/data/store/saved';
import { greeting } from '@/domain/account/person';
import { readFields } from '@/domain/core/fields';
import { prayerGlance } from '@/domain/prayer/glance';
import { AT_CAMPUS, settingsAt } from '@/domain/prayer/place';
import { DEFAULT_SETTINGS, logoPath } from '@/domain/settings/settings';

const atHome = location.pathname === '/';

const template = (id: string): Node =>
  document.importNode((document.getElementById(id) as HTMLTemplateElement).content, true);

function paint(): void {
  const copy = readLaunchCopy(savedState(LAUNCH_KEY));
  const member = copy.member as { name?: string } | null;
  if (member) document.getElementById('root')?.replaceChildren(template('member-shell'));
  for (const link of document.querySelectorAll<HTMLElement>('[data-needs]')) {
    if (!copy.setUp.includes(String(link.dataset.needs))) link.remove();
  }
  const settings = readFields(DEFAULT_SETTINGS, settingsIn(copy));
  const local = settingsAt(settings, readFields(AT_CAMPUS, savedState(PLACE_KEY)));
  const glance = atHome ? prayerGlance(Date.now(), local, savedState(CLOCK_KEY)?.twelveHour === true) : undefined;
  const back = local === settings ? '' : 'Back to campus';
  const slots = { ...glance, back, name: settings.name, purpose: settings.purpose, greeting: greeting(member?.name) };
  for (const [slot, text] of Object.entries(slots)) {
    for (const element of document.querySelectorAll(`[data-slot="${slot}"]`)) element.textContent = text;
  }
  const [ours, src] = [document.querySelector('[data-logo]'), logoPath(settings.logo, 96)];
  if (src) ours?.replaceWith(Object.assign(new Image(), { src, alt: '', className: ours.getAttribute('class') }));
  document.querySelector(`[data-prayer="${glance?.prayer}"]`)?.setAttribute('aria-current', 'true');
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  window.installPrompt = event;
});
// In a browser that is too old, index.html has removed the root.
const loadApp = () => document.getElementById('root') && document.head.append(template('app-scripts'));
// Load the Arabic font alongside the app, so that the verse is not laid out again when the font arrives.
const loadFont = () => document.fonts.load('1em "Amiri Quran"').catch(() => undefined);
// Scheduled before `paint`, so that the app loads even if that throws. Only home has content to show before the app.
if (atHome) void afterPaint().then(loadApp).then(loadFont);
else loadApp();
paint();
