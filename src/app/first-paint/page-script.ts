// Inlined in the page. It runs the first paint, lets that show, and only then loads the app.
import { afterPaint } from '@/data/store/after-paint';
import { LAUNCH_KEY, savedState } from '@/data/store/saved';
import { STILL_TABS } from './still-tabs';

/** The addresses that the build gave to `boot.tsx`, `tabs.ts` and the code that screens share. */
declare const FIRST_PAINT: Record<'boot' | 'tabs' | 'parts', string>;
/** The global that those scripts set. */
declare const firstPaint: { start(): void };

const isStillTab = STILL_TABS.some((path) => path === location.pathname);

const runScript = (src: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, async: false, onload, onerror }));
  });

const fromTemplate = (id: string): DocumentFragment =>
  document.importNode((document.getElementById(id) as HTMLTemplateElement).content, true);

/** A browser never asks again for a module that failed, so only a reload helps. */
function offerReload(): void {
  const reload = (): void => location.reload();
  const notice = fromTemplate('not-loaded');
  notice.querySelector('button')?.addEventListener('click', reload);
  addEventListener('online', reload);
  document.body.append(notice);
}

function loadApp(): void {
  const tags = fromTemplate('app-tags');
  const script = tags.querySelector('script') as HTMLScriptElement;
  const sheet = tags.querySelector('[rel=stylesheet]') as HTMLLinkElement;
  // The whole style sheet comes into force with React's elements, so that the first paint is not laid out again.
  sheet.media = 'not all';
  addEventListener('app-shown', () => sheet.removeAttribute('media'));
  sheet.onload = () => document.head.append(script);
  sheet.onerror = offerReload;
  script.onerror = offerReload;
  script.remove();
  // The router would ask for this only once it has started.
  if (isStillTab)
    tags.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: FIRST_PAINT.parts }));
  document.head.append(tags);
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  window.installPrompt = event;
});

const runFirstPaint = (): Promise<unknown> =>
  Promise.all([FIRST_PAINT.boot, ...(isStillTab ? [FIRST_PAINT.tabs] : [])].map(runScript));

async function welcomeFirst(root: HTMLElement): Promise<unknown> {
  root.append(fromTemplate('welcome'));
  await afterPaint();
  return runFirstPaint();
}

const isFirstVisit = location.pathname === '/' && !navigator.serviceWorker?.controller && !savedState(LAUNCH_KEY);
const running = isFirstVisit ? undefined : runFirstPaint();
addEventListener('DOMContentLoaded', () => {
  const root = document.getElementById('root');
  // In a browser that is too old, index.html has removed it.
  if (!root) return;
  // The app loads even if the first paint did not arrive, or fails.
  void (running ?? welcomeFirst(root))
    .then(() => firstPaint.start(), console.warn)
    .finally(() => afterPaint().then(loadApp));
});
