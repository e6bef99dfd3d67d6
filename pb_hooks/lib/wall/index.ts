import { FUND, FUND_TOTALS, raisedBy } from '@/domain/money/setup';
import { WALL_NOTICE, type WallContent, type WallReply } from '@/domain/wall/content';
import { findByFilter, valuesOf } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { clockIn, readSettings } from '../core/support/settings';

/** It takes no caller, so a wall that someone has signed in on gets no more than any other. */
function contentOf(app: core.App): WallContent {
  const settings = readSettings(app);
  const params = { today: clockIn(settings.timeZone).today };
  const notices = findByFilter(app, 'announcements', {
    filter: 'onWall = true && circle = "" && until >= {:today}',
    sort: '-created,id',
    params,
  });
  const appeals = findByFilter(app, 'bookFunds', {
    filter: 'onWall = true && type = "appeal" && endsOn >= {:today}',
    sort: '-created,id',
    params,
  });
  return {
    settings,
    notices: notices.map((notice) => valuesOf(notice, WALL_NOTICE)),
    appeals: appeals.map((appeal) => {
      const { name, about, target, endsOn } = valuesOf(appeal, FUND);
      return { id: appeal.id, name, about, target, endsOn, raised: raisedBy(valuesOf(appeal, FUND_TOTALS)) };
    }),
  };
}

export function serveWall(e: core.RequestEvent): void {
  const content = contentOf(e.app);
  const version = $security.md5(JSON.stringify(content));
  const isNews = urlOf(e).query().get('version') !== version;
  const reply: WallReply = { now: Date.now(), version, ...(isNews && { content }) };
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, reply);
}
