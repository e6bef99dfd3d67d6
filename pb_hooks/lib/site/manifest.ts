import { readSettings } from '../support/settings';
import { sendRevalidated } from './caching';

/** Launchers cut a label at about 12 characters, so a longer name goes by its initials. */
function shortName(name: string): string {
  if (name.length <= 12) return name;
  const initials = (name.match(/\b[A-Z]/g) ?? []).join('');
  return initials.length >= 2 && initials.length <= 12 ? initials : 'Jamaa';
}

const icon = (file: string, size: number, purpose: string) => ({
  src: `/icons/${file}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (file: string, label: string, shape: 'narrow' | 'wide') => ({
  src: `/screenshots/${file}.webp`,
  sizes: shape === 'narrow' ? '720x1480' : '1280x800',
  type: 'image/webp',
  form_factor: shape,
  label,
});

const shortcut = (name: string, url: string) => ({ name, url, icons: [icon('icon', 192, 'any')] });

export function serveManifest(e: core.RequestEvent): void {
  const { name } = readSettings(e.app);
  const manifest = {
    id: '/',
    name,
    short_name: shortName(name),
    description: 'Prayer times, the verse of the day and events, with or without a network.',
    lang: 'en',
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: '#0c4a3a',
    background_color: '#0c4a3a',
    categories: ['lifestyle', 'education'],
    icons: [192, 512].flatMap((size) => [icon('icon', size, 'any'), icon('maskable', size, 'maskable')]),
    screenshots: [
      screenshot('home', 'The next prayer and the verse of the day', 'narrow'),
      screenshot('prayer-times', "Today's prayer times", 'narrow'),
      screenshot('events', 'Coming events', 'narrow'),
      screenshot('home-wide', 'The home page', 'wide'),
    ],
    shortcuts: [
      shortcut('Prayer times', '/prayer-times'),
      shortcut('Events', '/events'),
      shortcut('Shop', '/halalStyle'),
    ],
  };
  sendRevalidated(e, 'application/manifest+json', JSON.stringify(manifest));
}
