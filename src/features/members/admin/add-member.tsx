import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSite } from '@/data/store/site';
import type { PasswordLink } from '@/domain/account/password-link';
import { MEMBER_DETAILS, type MemberDetails } from '@/domain/members/members';
import { Button } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { LinkDialog } from './link-dialog';
import { MemberForm } from './member-form';
import { addMember, makePasswordLink } from './requests';

export function AddMember() {
  const [open, setOpen] = useState(false);
  const [invitation, setInvitation] = useState<{ member: MemberDetails; link: PasswordLink }>();
  const hasMail = useSite((site) => site.services.mail);
  async function add(member: MemberDetails): Promise<void> {
    const { id, mailed } = await addMember(member);
    const waits = hasMail ? 'Their invitation has to wait to be emailed. You can send them this link now.' : undefined;
    toast.success('User added', mailed ? `An invitation is on its way to ${member.email}.` : waits);
    setOpen(false);
    // No invitation was mailed, so show a link to send by hand. If this fails, their row has a button for it.
    if (!mailed)
      setInvitation(
        await makePasswordLink(id).then(
          (link) => ({ member, link }),
          () => undefined,
        ),
      );
  }
  return (
    <>
      <Button icon={UserPlus} onClick={() => setOpen(true)}>
        Add user
      </Button>
      {open && (
        <Dialog title="Add user" onClose={() => setOpen(false)}>
          <MemberForm
            initial={MEMBER_DETAILS}
            submitLabel="Add"
            failed="The user was not added"
            onSubmit={add}
            onCancel={() => setOpen(false)}
          />
        </Dialog>
      )}
      {invitation && <LinkDialog {...invitation} onClose={() => setInvitation(undefined)} />}
    </>
  );
}
