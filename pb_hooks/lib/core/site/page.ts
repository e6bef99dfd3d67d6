import { oneLine } from '@/domain/core/checks';
import { escapeHtml, jsonForHtml } from '@/domain/core/html';
import { logoPath } from '@/domain/settings/settings';
import { urlOf } from '../support/requests';
import { readServices, readSettings } from '../support/settings';
import { readBuilt } from './builds';
import { sendRevalidated } from './caching';
import { setSecurityHeaders } from './headers';
import { previewOf } from './preview';

let template = { build: '', parts: [] as string[] };

/** index.html, split at its placeholders. They are filled in one pass, so a setting that contains one stays as text. */
function partsOf(build: string): string[] {
  if (template.build !== build)
    template = { build, parts: readBuilt('index.html').split(/("__SITE_JSON__"|__SITE_[A-Z]+__)/) };
  return template.parts;
}

/** Serves index.html for every address that could be a screen, with the public settings written in. */
export function servePage(e: core.RequestEvent): void {
  const { path } = urlOf(e);
  if (path !== '/index.html' && /^\/api(\/|$)|\.\w+$/.test(path)) throw new NotFoundError();

  const settings = readSettings(e.app);
  const preview = previewOf(e.app, path, settings);
  const slots: Partial<Record<string, string>> = {
    __SITE_NAME__: escapeHtml(settings.name),
    __SITE_PURPOSE__: escapeHtml(settings.purpose),
    __SITE_TITLE__: escapeHtml(preview.title),
    __SITE_DESCRIPTION__: escapeHtml(Array.from(oneLine(preview.description)).slice(0, 300).join('')),
    __SITE_IMAGE__: escapeHtml(preview.image),
    __SITE_ICON__: escapeHtml(logoPath(settings.logo, 96) ?? '/icons/logo.svg'),
    __SITE_TOUCHICON__: escapeHtml(logoPath(settings.logo, 192) ?? '/icons/maskable-192.png'),
    '"__SITE_JSON__"': jsonForHtml({ settings, services: readServices(e.app) }),
  };
  const build = readBuilt('build.json');
  // Set here and not for every route: uploads and the dashboard have policies of their own.
  e.response.header().set('Content-Security-Policy', JSON.parse(build).policy);
  setSecurityHeaders(e);
  sendRevalidated(e, 'text/html', build + JSON.stringify(slots), () =>
    partsOf(build)
      .map((part) => slots[part] ?? part)
      .join(''),
  );
}
