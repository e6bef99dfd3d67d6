import * as v from 'valibot';
import { addDays } from '@/domain/core/calendar';
import { MOST_HOLDERS, planHandover } from '@/domain/posts/handover';
import { checkTermDays, TERM_DAYS } from '@/domain/posts/term';
import { withOneRefresh } from '../core/access/grants';
import { requirePermission } from '../core/access/rights';
import { describeDeletion, describeEdit } from '../core/audit/describe';
import { audit } from '../core/audit/write';
import {
  findByFilter,
  findRecord,
  newRecord,
  present,
  type Row,
  rejectProblems,
  valuesOf,
} from '../core/support/records';
import { readBody } from '../core/support/requests';
import { todayOf } from '../core/support/settings';
import { inTransaction } from '../core/support/sql';

const request = v.object({
  firstDay: v.string(),
  lastDay: v.string(),
  holders: v.pipe(
    v.array(v.object({ post: v.string(), userId: v.string() })),
    v.minLength(1, 'Name at least one holder.'),
    v.maxLength(MOST_HOLDERS, `A handover can name at most ${MOST_HOLDERS} holders.`),
  ),
  /** The ids of the terms that the admin was shown. */
  seen: v.array(v.string()),
});

const TERM = { ...TERM_DAYS, id: '', post: '', userId: '', name: '', title: '' };

/** Ends the old terms and makes the new ones, all or none. */
export function handOver(e: core.RequestEvent): void {
  requirePermission(e, 'posts.manage');
  const { seen, ...handover } = readBody(e, request);
  const { firstDay, lastDay } = handover;
  rejectProblems(checkTermDays({ firstDay, lastDay }).problems);
  inTransaction(e, (tx) => {
    const terms = findByFilter(tx, 'committeeTerms', { filter: 'lastDay >= {:firstDay}', params: { firstDay } });
    const { ended, removed, added } = planHandover(
      terms.map((term) => valuesOf(term, TERM)),
      handover,
    );
    const replaced = [...ended, ...removed];
    if (replaced.length + added.length === 0) return;
    // An earlier day would rewrite terms that have been served.
    if (firstDay < todayOf(tx)) rejectProblems({ firstDay: 'The first day must be today or later.' });
    const unseen = replaced.find(({ id }) => !seen.includes(id));
    if (unseen) throw new ApiError(409, `Someone else made ${unseen.name} ${unseen.title} meanwhile. Check the list.`);
    const gone = added.find(({ userId }) => !findRecord(tx, 'users', userId));
    const title = gone && findRecord(tx, 'committeePosts', gone.post)?.getString('title');
    if (title)
      rejectProblems({
        holders: `Someone chosen as ${title} has been deleted or merged. Remove them, and choose again.`,
      });

    const stored = (id: string) => present(findRecord(tx, 'committeeTerms', id));
    function save(term: Row<'committeeTerms'>): void {
      const before = term.original();
      tx.save(term);
      audit(tx, e, ...describeEdit(before, term));
    }
    const members = [...replaced, ...added].map(({ userId }) => userId);
    withOneRefresh(tx, members, () => {
      for (const term of removed.map(({ id }) => stored(id))) {
        tx.delete(term);
        audit(tx, e, describeDeletion(term));
      }
      for (const term of ended.map(({ id }) => stored(id))) {
        term.set('lastDay', addDays(firstDay, -1));
        save(term);
      }
      for (const holder of added) save(newRecord(tx, 'committeeTerms', { ...holder, firstDay, lastDay }));
    });
  });
  e.noContent(204);
}
