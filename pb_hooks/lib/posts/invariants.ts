import { OFFERED } from '@/domain/posts/offered-permissions';
import { checkPost, MOST_POSTS, POST } from '@/domain/posts/post';
import { checkTermDays, describeTerm, isCurrent, TERM_DAYS } from '@/domain/posts/term';
import { checkedWith, type Invariant } from '../core/records/invariants';
import { findAll, findByFilter, findRecord, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { todayOf } from '../core/support/settings';

/** The dashboard can send any JSON. */
const permissionsAreAList: Invariant<'committeePosts'> = (post) => {
  if (!/^(\[|null$|$)/.test(toString(post.get('permissions'))))
    rejectProblems({ permissions: 'Permissions are a list like ["events.manage"].' });
};

const oneOfFew: Invariant<'committeePosts'> = (post, app) => {
  const others = findByFilter(app, 'committeePosts', {}).filter(({ id }) => id !== post.id);
  if (others.length >= MOST_POSTS) rejectProblems({ title: `There can be at most ${MOST_POSTS} posts.` });
  const title = post.getString('title').toLowerCase();
  if (others.some((other) => other.getString('title').toLowerCase() === title))
    rejectProblems({ title: 'There is a post with this title already.' });
};

export const POST_INVARIANTS: Invariant<'committeePosts'>[] = [
  permissionsAreAList,
  checkedWith(POST, (typed) => checkPost(typed, OFFERED)),
  oneOfFew,
];

/** The audit log has no words for a term that passes to someone else. */
const keepsItsHolder: Invariant<'committeeTerms'> = (term) => {
  for (const field of term.isNew() ? [] : (['post', 'userId'] as const)) {
    if (term.getString(field) !== term.original().getString(field))
      rejectProblems({ [field]: 'A term keeps its post and its holder. End it, and make another.' });
  }
};

const overlapsNone: Invariant<'committeeTerms'> = (term, app) => {
  const { firstDay, lastDay } = valuesOf(term, TERM_DAYS);
  for (const other of findAll(app, 'committeeTerms', valuesOf(term, { post: '', userId: '' }))) {
    const held = valuesOf(other, { ...TERM_DAYS, name: '' });
    if (other.id !== term.id && held.firstDay <= lastDay && firstDay <= held.lastDay)
      rejectProblems({ firstDay: `${held.name} already holds this post ${describeTerm(held)}.` });
  }
};

const copiesPostAndHolder: Invariant<'committeeTerms'> = (term, app) => {
  const post = findRecord(app, 'committeePosts', term.getString('post'));
  const holder = findRecord(app, 'users', term.getString('userId'));
  if (!post) return rejectProblems({ post: 'This post has been deleted.' });
  if (!holder) return rejectProblems({ userId: 'This member has been deleted.' });
  setValues(term, {
    ...valuesOf(post, { title: '', about: '', position: 0 }),
    name: holder.getString('name'),
    current: isCurrent(valuesOf(term, TERM_DAYS), todayOf(app)),
  });
};

export const TERM_INVARIANTS: Invariant<'committeeTerms'>[] = [
  checkedWith(TERM_DAYS, checkTermDays),
  keepsItsHolder,
  overlapsNone,
  copiesPostAndHolder,
];
