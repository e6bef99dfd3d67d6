import { useState } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import { openDraft } from '@/data/store/drafts';
import { type Day, formatDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { HANDOVER_ROUTE, planHandover } from '@/domain/posts/handover';
import { aYearFrom, checkTermDays, type TermDays } from '@/domain/posts/term';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';
import { FieldError } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { type NextHolder, NextHolders } from './next-holders';
import { TermFields } from './term-fields';
import type { HeldPost } from './use-posts';

type Typed = TermDays & { holders: NextHolder[] };

function describeHandover(posts: HeldPost[], handover: Typed, today: Day): string {
  const { ended, removed } = planHandover(
    posts.flatMap(({ terms }) => terms),
    handover,
  );
  const isNamed = (post: string, member?: string): boolean =>
    handover.holders.some((holder) => holder.post === post && (!member || holder.userId === member));
  const leaving = [...ended, ...removed].filter(({ post, userId }) => !isNamed(post, userId));
  const vacant = posts.filter(({ id }) => !isNamed(id));
  return [
    `The new terms begin ${handover.firstDay === today ? 'at once' : `on ${formatDay(handover.firstDay, today)}`}.`,
    leaving.length > 0 &&
      `These lose their duties: ${leaving.map(({ name, title }) => `${name} (${title})`).join(', ')}.`,
    vacant.length > 0 && `Left vacant: ${vacant.map(({ title }) => title).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function HandoverForm({ posts, onDone }: { posts: HeldPost[]; onDone(): void }) {
  const today = useToday();
  const [draft] = useState(() => openDraft<Typed>('handover'));
  const form = useForm<Typed>({
    initial: readFields({ ...aYearFrom(today), holders: [] }, draft.saved),
    onChange: draft.save,
    check(typed) {
      // A post can have been deleted since its holder was chosen.
      const holders = typed.holders.filter(({ post }) => posts.some(({ id }) => id === post));
      const { problems } = checkTermDays(typed);
      return {
        values: { ...typed, holders },
        problems: {
          ...problems,
          firstDay: problems.firstDay ?? (typed.firstDay < today ? 'The first day must be today or later.' : undefined),
          holders: holders.length === 0 ? 'Choose at least one holder.' : undefined,
        },
      };
    },
    async submit(handover) {
      const message = describeHandover(posts, handover, today);
      if (!(await confirm({ title: 'Hand over?', message, confirm: 'Hand over' }))) return;
      const seen = posts.flatMap(({ terms }) => terms.map(({ id }) => id));
      await sendChange(HANDOVER_ROUTE, { body: { ...handover, seen } });
      draft.clear();
      toast.success('The new terms are saved');
      onDone();
    },
    failed: 'The handover was not saved',
  });
  const { holders } = form.values;
  return (
    <Form form={form}>
      <div className="card p-4">
        <TermFields form={form} />
        <p className="mt-2 text-sm text-muted">Every earlier term ends the day before the first day.</p>
      </div>
      <ul aria-label="Posts" className="card divide-y divide-line">
        {posts.map((post) => (
          <NextHolders
            key={post.id}
            post={post}
            holders={holders.filter((holder) => holder.post === post.id)}
            onChange={(named) =>
              form.set('holders', [...holders.filter((holder) => holder.post !== post.id), ...named])
            }
          />
        ))}
      </ul>
      {form.problems.holders && (
        <div role="alert">
          <FieldError>{form.problems.holders}</FieldError>
        </div>
      )}
      <Button type="submit" busy={form.busy}>
        Hand over
      </Button>
    </Form>
  );
}
