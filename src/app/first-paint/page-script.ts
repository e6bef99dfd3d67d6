// Inlined in the page. It runs the first paint, lets that show, and only then loads the app.
import { afterPaint } from '@/data/store/after-paint';
import { LAUNCH_KEY, savedState } from '@/data/store/saved';
import { DAY, thisMinute } from '@/domain/core/calendar';
import { keepEarlyInput } from './early-input';
import { fromTemplate, loadApp } from './load-app';
import { showSketch, sketchedAt } from './sketch/show';
import { STILL_TABS } from './still-tabs';

/** The addresses that the build gave to `boot.tsx`, `tabs.ts` and the code that screens share. */
declare const FIRST_PAINT: Record<'boot' | 'tabs' | 'parts', string>;
/** The global that those scripts set. `boot.tsx` gives it only `drawScreen`. */
declare const firstPaint: typeof import('./tabs');

const BUILD = FIRST_PAINT.boot + FIRST_PAINT.tabs;
const root = document.getElementById('root') as HTMLElement;
const isStillTab = STILL_TABS.some((path) => path === location.pathname);
const isOnPhone = (): boolean => Boolean(navigator.serviceWorker?.controller);

const scripts: Record<string, Promise<unknown>> = {};
function runScript(src: string): Promise<unknown> {
  scripts[src] ??= new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, async: false, onload, onerror }));
  });
  return scripts[src];
}
const runScripts = (withTabs: boolean): Promise<unknown> =>
  Promise.all([FIRST_PAINT.boot, ...(withTabs ? [FIRST_PAINT.tabs] : [])].map(runScript));

let isAppShown = false;
let drawnAt = 0;

/** Works the screen out from the launch copy, which needs the first paint's scripts. */
async function draw(): Promise<void> {
  drawnAt = thisMinute();
  await runScripts(isStillTab);
  if (!isAppShown) firstPaint.drawScreen(root);
}

async function runFirstPaint(): Promise<void> {
  drawnAt = thisMinute();
  // A history entry with a state is being reloaded, perhaps to a place further down than a sketch goes.
  if (!history.state && sketchedAt(BUILD) && (await showSketch(root, drawnAt).catch(console.warn))) return;
  if (location.pathname === '/' && !isOnPhone() && !savedState(LAUNCH_KEY)) {
    root.append(fromTemplate('welcome'));
    await afterPaint();
  }
  await draw();
  await afterPaint();
}

function waitForApp(): void {
  const redraw = (): void => void draw().catch(console.warn);
  const isTyping = keepEarlyInput(root, redraw);
  // On a slow line the app can be minutes away.
  const clock = setInterval(() => drawnAt !== thisMinute() && !isTyping() && redraw(), 1000);
  addEventListener('app-shown', () => {
    isAppShown = true;
    clearInterval(clock);
  });
  loadApp(isStillTab && FIRST_PAINT.parts);
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  window.installPrompt = event;
});

// In a browser that is too old, index.html has removed the root. Otherwise the app loads even if the first paint fails.
if (root) void runFirstPaint().catch(console.warn).then(waitForApp);

// As the member leaves, when the work can delay no tap. A sketch is too bare to wait in for a download of the app.
addEventListener('visibilitychange', () => {
  if (document.hidden && isOnPhone() && Math.abs(Date.now() - sketchedAt(BUILD)) > DAY)
    runScripts(true)
      .then(() => firstPaint.keepSketches(BUILD, thisMinute()))
      .catch(console.warn);
});
