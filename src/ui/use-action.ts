import { useState } from 'react';
import { toast } from './toast';

/** A button's request: busy while it runs, and on failure a toast of `failed` with the cause. */
export function useAction(failed: string): [busy: boolean, run: (work: () => Promise<unknown>) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    try {
      await work();
    } catch (error) {
      toast.error(failed, (error as Error).message);
    } finally {
      setBusy(false);
    }
  }
  return [busy, run];
}
