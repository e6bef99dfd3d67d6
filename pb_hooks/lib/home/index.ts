import { oneLine } from '@/domain/core/checks';
import { AFTER_SHARING, SHARE_ADDRESS } from '@/domain/money/sharing';
import { installedName } from '@/domain/settings/installed-name';
import { logoPath, type Settings } from '@/domain/settings/settings';
import { sendRevalidated } from '../core/site/caching';
import { readSettings } from '../core/support/settings';

function iconsOf({ logo, logoMaskable }: Settings) {
  const files = logo ? { any: logo, maskable: logoMaskable } : { any: 'icon', maskable: 'maskable' };
  return ([192, 512] as const).flatMap((size) =>
    Object.entries(files)
      .filter(([, file]) => file)
      .map(([purpose, file]) => ({
        src: logo ? logoPath(file, size) : `/icons/${file}-${size}.png`,
        sizes: `${size}x${size}`,
        type: /\.jpe?g$/i.test(file) ? 'image/jpeg' : 'image/png',
        purpose,
      })),
  );
}

const screenshot = (file: string, label: string, shape: 'narrow' | 'wide') => ({
  src: `/screenshots/${file}.webp`,
  sizes: shape === 'narrow' ? '720x1480' : '1280x800',
  type: 'image/webp',
  form_factor: shape,
  label,
});

export function serveManifest(e: core.RequestEvent): void {
  const settings = readSettings(e.app);
  const { name, purpose } = settings;
  const icons = iconsOf(settings);
  const shortcut = (label: string, url: string) => ({ name: label, url, icons: icons.slice(0, 1) });
  const manifest = {
    id: '/',
    name,
    short_name: installedName(settings),
    description: Array.from(oneLine(purpose)).slice(0, 300).join(''),
    lang: 'en',
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: '#0c4a3a',
    background_color: '#0c4a3a',
    categories: ['lifestyle', 'education'],
    icons,
    screenshots: [
      screenshot('home', 'The next prayer, and what is new', 'narrow'),
      screenshot('prayer-times', "Today's prayer times", 'narrow'),
      screenshot('quran', 'The Quran, with its translation', 'narrow'),
      screenshot('events', 'Coming events', 'narrow'),
      screenshot('home-wide', 'The home page', 'wide'),
    ],
    // By POST, so that a shared message is in no address.
    share_target: { action: SHARE_ADDRESS, method: 'POST', enctype: 'multipart/form-data', params: { text: 'text' } },
    shortcuts: [
      shortcut('Prayer times', '/prayer-times'),
      shortcut('Events', '/events'),
      shortcut('Shop', '/halalStyle'),
    ],
  };
  sendRevalidated(e, 'application/manifest+json', JSON.stringify(manifest));
}

/** For a phone that has lost its worker. The text is not read, and the screen asks for it again. */
export const declineShare = (e: core.RequestEvent): void => e.redirect(303, AFTER_SHARING);
