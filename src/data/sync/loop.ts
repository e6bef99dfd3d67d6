import { TryLater } from '../remote/failure';

export interface Loop {
  /** Does the work now. Calls made while it is under way become one more round afterwards. */
  run(): void;
}

const FIRST_PAUSE = 2000;
const LONGEST_PAUSE = 60_000;

export function pauseAfter(failures: number): number {
  // Spread out, so that a campus does not come back at one instant.
  return Math.min(FIRST_PAUSE * 2 ** (failures - 1), LONGEST_PAUSE) * (0.75 + Math.random() / 2);
}

/**
 * Runs `work` on request, and after a failure again and again, more slowly, while the app is on screen. Work that has
 * many steps calls `gotSomewhere` after each, so that a line which loses only some replies keeps the shortest pause.
 */
export function loop(
  work: (gotSomewhere: () => void) => Promise<void>,
  shouldRetry: (error: unknown) => Promise<boolean>,
): Loop {
  let running = false;
  let wanted = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function forgetFailures(): void {
    failures = 0;
  }

  async function drain(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      clearTimeout(retry);
      try {
        await work(forgetFailures);
        forgetFailures();
      } catch (error) {
        if (await shouldRetry(error).catch(() => true)) {
          const asked = error instanceof TryLater ? Math.min(error.wait, LONGEST_PAUSE) : 0;
          retry = setTimeout(() => document.hidden || run(), asked + pauseAfter(++failures));
        }
      }
    }
    running = false;
  }

  function run(): void {
    wanted = true;
    if (!running) void drain();
  }
  return { run };
}
