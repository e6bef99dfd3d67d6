// Nobody attends a wall, so it looks after itself. None of this depends on the drawing, so an update can mend a crash.
import { fetchFile } from '@/data/remote/fetch-file';
import { keepOfflineScreens } from '@/data/store/keep-screens';
import { requestPersistentStorage } from '@/data/store/storage';
import { HOUR, MINUTE } from '@/domain/core/calendar';
import { logoPath } from '@/domain/settings/settings';
import { afterClockJump } from '@/domain/wall/contact';
import { wallAt } from '@/domain/wall/wall';
import { askServer, keepComingVerses, known, useContact } from './known';

/** With the 12 s that an answer may take, a change is on the wall within a minute. */
const ASK_EVERY = 30_000;

/** Runs `job` now and at each interval, but never twice at once. What fails is tried again at the next. */
function repeat(job: () => Promise<void>, interval: number): () => void {
  let running = false;
  function run(): void {
    if (running) return;
    running = true;
    void job()
      .catch(() => undefined)
      .finally(() => {
        running = false;
      });
  }
  setInterval(run, interval);
  run();
  return run;
}

function watchClock(): void {
  const bootedAt = (): number => Date.now() - performance.now();
  let before = bootedAt();
  setInterval(() => {
    const jump = bootedAt() - before;
    before += jump;
    useContact.setState((contact) => afterClockJump(contact, jump));
  }, 1000);
}

function mayRestart(): boolean {
  try {
    return wallAt(Date.now(), known()).mayRestart;
  } catch {
    // It shows nothing now, so a restart interrupts nothing.
    return true;
  }
}

let keptLogo: string | undefined;

/** The worker keeps a picture that passes through it, and on a first visit the logo came before the worker. */
async function keepLogo(): Promise<void> {
  const logo = logoPath(known().content.settings.logo, 192);
  if (!logo || logo === keptLogo) return;
  const response = await fetchFile(logo, { signal: AbortSignal.timeout(20_000) });
  await response.blob();
  if (response.ok) keptLogo = logo;
}

/** Members are asked before an update. The wall takes one by itself, between prayers. */
function keepCode(workers: ServiceWorkerContainer): void {
  let first = workers.controller;
  let checkedAt = Number.NEGATIVE_INFINITY;

  const keep = repeat(async () => {
    const registration = await workers.getRegistration();
    if (!registration?.active || !workers.controller) return;
    first ??= workers.controller;
    // First, since the volunteer leaves once the screens are kept.
    await keepLogo();
    keepOfflineScreens('wall');
    // Only while the server answers, so that the new version can fetch whatever it lacks.
    const isOnline = Math.abs(Date.now() - useContact.getState().at) < MINUTE;
    const isReplaced = workers.controller !== first;
    if (!isOnline || !(isReplaced || registration.waiting) || !mayRestart()) return;
    if (isReplaced) location.reload();
    else registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }, 5000);
  workers.addEventListener('controllerchange', keep);

  repeat(async () => {
    // A first download that was cut short is tried again sooner.
    if (performance.now() - checkedAt < (workers.controller ? HOUR : MINUTE)) return;
    checkedAt = performance.now();
    await (await workers.register('/sw.js')).update();
  }, MINUTE);
}

export function startUpkeep(): void {
  const keepVerses = repeat(keepComingVerses, 10 * MINUTE);
  const ask = repeat(() => askServer().then(keepVerses), ASK_EVERY);
  addEventListener('online', ask);
  document.addEventListener('visibilitychange', ask);
  watchClock();
  requestPersistentStorage();
  if (!import.meta.env.DEV && navigator.serviceWorker) keepCode(navigator.serviceWorker);
}
