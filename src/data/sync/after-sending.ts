import { withLock } from '../store/lock';

const FIRST_WAIT = 2000;
const GROWTH = 4;
const LONGEST_WAIT = 5 * 60_000;

/**
 * Each write that the server takes comes back as a signal. While the outbox is being sent, by any tab or the worker,
 * `run` holds `work` back until that ends. So that other changes still arrive, it also lets it through now and then:
 * after 2 s, then 8 s more, then 32.
 */
export function afterSending(work: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_WAIT;
  let held = false;

  function release(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    work();
  }

  function run(): void {
    timer ??= setTimeout(() => {
      wait = Math.min(wait * GROWTH, LONGEST_WAIT);
      release();
    }, wait);
    if (held) return;
    held = true;
    void withLock('send', async () => {
      held = false;
      wait = FIRST_WAIT;
      release();
    });
  }
  return { run, isHeld: () => held };
}
