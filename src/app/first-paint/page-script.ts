// Inlined in the page. It runs the first paint, lets that show, and only then loads the app.
import { afterPaint } from '@/data/store/after-paint';
import { LAUNCH_KEY, savedState } from '@/data/store/saved';

/** The addresses that the build gave to `boot.tsx` and `tabs.ts`. */
declare const FIRST_PAINT: Record<'boot' | 'tabs', string>;
/** For each of `STILL_TABS`, the modules that React needs for it. */
declare const TAB_MODULES: Partial<Record<string, string[]>>;
/** The global that those scripts set. */
declare const firstPaint: { start(): void };

const tabModules = TAB_MODULES[location.pathname];
const isFirstVisit = location.pathname === '/' && !navigator.serviceWorker?.controller && !savedState(LAUNCH_KEY);

const runScript = (src: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    // Without `blocking`, the browser would first spend frames on the empty page. A first visit's is not empty.
    const script = { src, async: false, blocking: isFirstVisit ? '' : 'render', onload, onerror };
    document.head.append(Object.assign(document.createElement('script'), script));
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
  // Or the script would be fetched only after the sheet, and the screen's code only once the router has started.
  for (const href of [script.src, ...(tabModules ?? [])])
    tags.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  document.head.append(tags);
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  window.installPrompt = event;
});

const runFirstPaint = (): Promise<unknown> =>
  Promise.all([FIRST_PAINT.boot, ...(tabModules ? [FIRST_PAINT.tabs] : [])].map(runScript));

/** Later than `afterPaint`: the first text has reached the screen. A hidden tab paints nothing, hence the timer. */
const firstTextShown = (): Promise<void> =>
  new Promise((resolve) => {
    const observer = new PerformanceObserver((seen) => seen.getEntriesByName('first-contentful-paint')[0] && resolve());
    observer.observe({ type: 'paint', buffered: true });
    setTimeout(resolve, 300);
  });

async function welcomeFirst(root: HTMLElement): Promise<unknown> {
  root.append(fromTemplate('welcome'));
  await firstTextShown();
  return runFirstPaint();
}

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
