import { cursorAfterNews, type News } from '@/domain/core/protocol';
import { useSession } from '../session/session';
import { withLock } from '../store/lock';
import { replicatePage } from '../store/replicate';

/** Shows a change that came with its signal. The pull that follows brings it again, so a failure here loses nothing. */
export function takeNews(news: News): void {
  withLock('store', async () => {
    if (!useSession.getState().member) return;
    await replicatePage(async (held) => {
      const cursor = cursorAfterNews(held, news);
      if (!cursor) throw new Error('Left to the pull.');
      return { changes: [news.change], cursor, fresh: false, more: true };
    });
  }).catch(() => undefined);
}
