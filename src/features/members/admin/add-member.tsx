import { Link } from '@tanstack/react-router';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import { useSite } from '@/data/store/site';
import type { PasswordLink } from '@/domain/account/password-link';
import { can } from '@/domain/core/permissions';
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
  const hasDesk = can(useMember(), 'members.register');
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
          <p className="mb-4 text-sm text-muted">
            Someone with no email comes by{' '}
            <Link to={hasDesk ? '/admin/desk' : '/admin/import-users'} className="link">
              {hasDesk ? 'the desk' : 'an import'}
            </Link>
            .
          </p>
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
