import { useState } from 'react';
import { readFields } from '@/domain/core/fields';
import { aYearFrom, checkTermDays, TERM_DAYS } from '@/domain/posts/term';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { MemberPicker } from '@/features/core/admin/member-picker';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TermFields } from './term-fields';
import type { HeldPost, StoredTerm } from './use-posts';

interface TermDialogProps {
  post: HeldPost;
  /** Undefined for a new holder. */
  term: StoredTerm | undefined;
  onClose(): void;
}

type Holder = { id: string; name: string; email?: string };

function TermForm({ post, term, holder, onClose }: TermDialogProps & { holder: Holder }) {
  const today = useToday();
  const form = useEditForm({
    collection: 'committeeTerms',
    part: `.${post.id}.${holder.id}`,
    record: term,
    toForm: (stored) => (stored ? readFields(TERM_DAYS, stored) : aYearFrom(today)),
    toRecord: (days) => ({ ...days, post: post.id, userId: holder.id }),
    words: { firstDay: 'First day', lastDay: 'Last day' },
    problems(days) {
      const { problems } = checkTermDays(days);
      return !term && days.lastDay && days.lastDay < today
        ? { ...problems, lastDay: 'This day has passed.' }
        : problems;
    },
    saved: 'Term saved',
    onDone: onClose,
    failed: 'Failed to save the term',
  });
  return (
    <EditForm form={form}>
      <p className="wrap-anywhere">
        <bdi className="block font-semibold">{holder.name}</bdi>
        <span className="text-sm text-muted">{holder.email}</span>
      </p>
      <TermFields form={form} />
      <p className="text-sm text-muted">They have this post’s duties from the first day to the end of the last.</p>
      <DialogActions onCancel={onClose}>
        <Button type="submit" busy={form.busy}>
          {term ? 'Save changes' : 'Appoint'}
        </Button>
      </DialogActions>
    </EditForm>
  );
}

export function TermDialog(props: TermDialogProps) {
  const { post, term, onClose } = props;
  const [holder, setHolder] = useState<Holder | undefined>(term && { id: term.userId, name: term.name });
  return (
    <Dialog title={term ? post.title : `Appoint: ${post.title}`} onClose={onClose}>
      {holder ? (
        <TermForm {...props} holder={holder} />
      ) : (
        <>
          <MemberPicker onPick={setHolder} />
          <DialogActions onCancel={onClose} />
        </>
      )}
    </Dialog>
  );
}
