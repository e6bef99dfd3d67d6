import { useState } from 'react';
import { readRecord, saveEdit } from '@/data/remote/admin/save-edit';
import type { FieldValues } from '@/domain/core/merge';
import type { ListedMember } from '@/domain/members/members';
import { DETAIL_LABELS, DETAIL_NAMES } from '@/domain/register/details';
import type { Entry } from '@/domain/register/entry';
import { type Place, showDetail } from '@/domain/register/place';
import { tellOutcome, useConflictQuestion } from '@/features/core/admin/edit/use-conflict-question';
import { MemberForm } from './member-form';
import { editMember } from './requests';

/** It keeps no draft, so that no member's details stay on an officer's phone. */
export function EditMember({ member, places, onClose }: { member: ListedMember; places: Place[]; onClose(): void }) {
  // The list keeps refreshing, and the edit began from the member as they were when it opened.
  const [edit] = useState({ base: member, sent: [] as FieldValues[] });
  const details = DETAIL_NAMES.map((field) => [
    field,
    { label: DETAIL_LABELS[field], show: (values: Entry) => showDetail(field, values[field], places) },
  ]);
  const { choose, question } = useConflictQuestion<Entry>({
    name: 'Name',
    email: 'Email',
    phone: 'Phone',
    ...Object.fromEntries(details),
  });
  async function save(mine: Entry): Promise<void> {
    const outcome = await saveEdit({
      ...edit,
      mine,
      choose,
      read: () => readRecord('members', member.id),
      async send(changes, { updated }) {
        if (Object.keys(changes).length > 0) await editMember(member.id, changes, updated);
      },
    });
    if (tellOutcome(outcome, 'User updated')) onClose();
  }
  return (
    <>
      <MemberForm
        places={places}
        initial={member}
        submitLabel="Save"
        failed="Update failed"
        onSubmit={save}
        onCancel={onClose}
      />
      {question}
    </>
  );
}
