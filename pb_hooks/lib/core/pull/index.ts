import type { PullReply } from '@/domain/core/protocol';
import { memberOf } from '../access/rights';
import { answerDeadSession, header, urlOf } from '../support/requests';
import { formatInZone, readServices, readSettings } from '../support/settings';
import { type Reader, readerFor } from '../sync/audience';
import { currentEpoch } from '../sync/epochs';
import { headSeq } from '../sync/head';
import { type Cursor, readCursor, writeCursor } from './cursor';
import { answerWithChanges, essentials, pageByDay, pageOfChanges } from './pages';

/** Before compression. A new phone shows nothing until this page is in, so it is a small one. */
const FIRST_PAGE_BYTES = 32_000;

/** Counts the members who have signed in. First sign-ins and deletions are logged, so it is cached for each `head`. */
function countMembers(app: core.App, head: number): number {
  const [countedAt, kept] = String(app.store().get('jamaa.members')).split(' ').map(Number);
  if (countedAt === head) return kept ?? 0;
  const count = app.countRecords('users', $dbx.exp("firstSignIn > ''"));
  app.store().set('jamaa.members', `${head} ${count}`);
  return count;
}

/** Never after the server's today, or a phone whose clock is ahead would lack coming events once it is corrected. */
function firstCurrentDay(app: core.App, asked: string): string {
  const today = formatInZone(Date.now(), readSettings(app).timeZone, '2006-01-02');
  return asked < today ? asked : today;
}

/**
 * A first download pages through the records that were current at `cursor.seq`, soonest first. Anything written
 * meanwhile gets a higher sequence number, and so arrives with the ordinary changes that follow.
 */
function nextPage(app: core.App, reader: Reader, cursor: Cursor, head: number, fresh: boolean) {
  if (cursor.place) {
    const { changes, next } = pageByDay(app, reader, {
      from: cursor.place,
      direction: 'later',
      where: `seq <= ${cursor.seq}`,
      bytes: fresh ? FIRST_PAGE_BYTES : undefined,
    });
    // RxDB does not store the cursor of an empty page, so a phone would ask for that one for ever.
    if (changes || next) {
      const seen = headSeq(app);
      // Put the essential records on the first page, unless it is the only one. They come again in their own order.
      const page = fresh && next ? [essentials(app, reader), changes].filter(Boolean).join() : changes;
      return { changes: page, cursor: { ...cursor, place: next }, seen, more: Boolean(next) || seen > cursor.seq };
    }
  }
  const { changes, next } = pageOfChanges(app, reader, cursor.seq, head);
  return { changes, cursor: { ...cursor, seq: next ?? head, place: undefined }, seen: head, more: next !== undefined };
}

export function pull(e: core.RequestEvent): void {
  e.response.header().set('Cache-Control', 'no-store');
  const member = memberOf(e);
  if (!member && header(e, 'Authorization')) {
    answerDeadSession(e);
    return;
  }
  const query = urlOf(e).query();
  const asked = query.get('since');
  if (!/^(\d{4}-\d\d-\d\d)?$/.test(asked)) throw new BadRequestError('"since" must be a day, like 2027-03-12.');

  const reader = readerFor(member);
  const head = headSeq(e.app);
  const given = readCursor(e.app, reader, query.get('cursor'), head);
  // With no `since` the caller expects every record, so a cursor that skipped history must start afresh.
  const held = given?.skipsHistory && !asked ? undefined : given;
  const since = !held && asked ? firstCurrentDay(e.app, asked) : undefined;
  const start: Cursor = since
    ? { seq: head, skipsHistory: true, place: { day: since, seq: head + 1 } }
    : { seq: 0, skipsHistory: false };

  const { changes, cursor, seen, more } = nextPage(e.app, reader, held ?? start, head, !held);
  const rest: Omit<PullReply, 'changes'> = {
    cursor: writeCursor(e.app, reader, cursor, seen),
    more,
    fresh: !held,
    since,
    epoch: currentEpoch(e.app),
    now: Date.now(),
    memberCount: countMembers(e.app, head),
    services: readServices(e.app),
  };
  answerWithChanges(e, changes, rest);
}
