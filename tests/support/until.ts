import { setTimeout as nextTry } from 'node:timers/promises';

/** Waits for a condition, in code that runs under both test runners or under neither. */
export async function until(holds, what = String(holds)) {
  for (const end = Date.now() + 30_000; !(await holds()); await nextTry(25)) {
    if (Date.now() > end) throw new Error(`Gave up waiting until ${what}.`);
  }
}
