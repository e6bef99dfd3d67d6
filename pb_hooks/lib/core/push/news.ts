import { DAY, type Day } from '@/domain/core/calendar';
import { instantInZone, readSettings } from '../support/settings';
import { optedInTo, queuePush } from './queue';

/** To every phone that asked for news. It is not worth delivering after `lastDay`. */
export function queueNews(app: core.App, message: Parameters<typeof queuePush>[2], lastDay: Day): void {
  const ends = instantInZone(lastDay, '23:59', readSettings(app).timeZone);
  queuePush(app, optedInTo('news'), message, Math.min(ends, Date.now() + 3 * DAY));
}
