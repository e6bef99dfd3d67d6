import { useRef, useState } from 'react';
import { useFailureToast } from '../feedback/use-failure-toast';

/** A button's request: busy while it runs, and on failure a toast of `failed` with the cause. */
export function useAction(failed: string): [busy: boolean, run: (work: () => Promise<unknown>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  // A ref, because state changes only at the next render and would let a double tap through.
  const running = useRef(false);
  const failure = useFailureToast();
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    failure.clear();
    try {
      await work();
    } catch (error) {
      failure.show(failed, error as Error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return [busy, run];
}
