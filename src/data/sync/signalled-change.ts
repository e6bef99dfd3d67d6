import { cursorAfterSignal, type SignalledChange } from '@/domain/core/protocol';
import { useSession } from '../session/session';
import { withLock } from '../store/lock';
import { replicatePage } from '../store/replicate';

/** Shows a change that came with its signal. The pull that follows brings it again, so a failure here loses nothing. */
export function storeSignalledChange(signalled: SignalledChange): void {
  withLock('store', async () => {
    if (!useSession.getState().member) return;
    await replicatePage(async (held) => {
      const cursor = cursorAfterSignal(held, signalled);
      if (!cursor) throw new Error('The phone has this change already, or must pull first.');
      return { changes: [signalled.change], cursor, fresh: false, more: true };
    });
  }).catch(() => undefined);
}
