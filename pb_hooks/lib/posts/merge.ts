import { TERM_DAYS } from '@/domain/posts/term';
import { findAll, valuesOf } from '../core/support/records';
import { execute } from '../core/support/sql';

/** One person's terms in a post cannot overlap. Of two that would, the one that ends later stays. */
export function settleDoubleTerms(app: core.App, kept: string, removed: string): void {
  for (const term of findAll(app, 'committeeTerms', { userId: removed })) {
    const { firstDay, lastDay } = valuesOf(term, TERM_DAYS);
    const overlapping = findAll(app, 'committeeTerms', { userId: kept, post: term.getString('post') }).filter(
      (other) => other.getString('firstDay') <= lastDay && firstDay <= other.getString('lastDay'),
    );
    const outlasted = overlapping.some((other) => other.getString('lastDay') >= lastDay);
    for (const dropped of outlasted ? [term] : overlapping) app.delete(dropped);
  }
  const rename =
    'UPDATE committeeTerms SET name = (SELECT name FROM users WHERE id = {:kept}) WHERE userId = {:removed}';
  execute(app, rename, { kept, removed });
}
