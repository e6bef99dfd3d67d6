import { useState } from 'react';
import { readRecord, saveEdit } from '@/data/remote/admin/save-edit';
import type { FieldValues } from '@/domain/core/merge';
import type { ListedMember, MemberDetails } from '@/domain/members/members';
import { tellOutcome, useConflictQuestion } from '@/features/core/admin/edit/use-conflict-question';
import { MemberForm } from './member-form';
import { editMember } from './requests';

/** It keeps no draft, so that no member's details stay on an officer's phone. */
export function EditMember({ member, onClose }: { member: ListedMember; onClose(): void }) {
  // The list keeps refreshing, and the edit began from the member as they were when it opened.
  const [edit] = useState({ base: member, sent: [] as FieldValues[] });
  const { choose, question } = useConflictQuestion({ name: 'Name', email: 'Email', phone: 'Phone' });
  async function save(mine: MemberDetails): Promise<void> {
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
      <MemberForm wide initial={member} submitLabel="Save" failed="Update failed" onSubmit={save} onCancel={onClose} />
      {question}
    </>
  );
}
