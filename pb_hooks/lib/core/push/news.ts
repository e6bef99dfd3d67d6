import { DAY, type Day } from '@/domain/core/calendar';
import { instantInZone, readSettings } from '../support/settings';
import { forAsLongAs, queuePush } from './queue';

/** To every phone that asked for news, in `group` if there is one. It is not worth delivering after `lastDay`. */
export function queueNews(app: core.App, message: Parameters<typeof queuePush>[2], lastDay: Day, group: string): void {
  const ends = instantInZone(lastDay, '23:59', readSettings(app).timeZone);
  queuePush(app, forAsLongAs({ kind: 'news', group }), message, Math.min(ends, Date.now() + 3 * DAY));
}
