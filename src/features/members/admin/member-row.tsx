import { KeyRound, Pencil } from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import type { PasswordLink } from '@/domain/account/password-link';
import { readFields } from '@/domain/core/fields';
import { can, mayChangeAccount, ROLES, type Role, roleOf } from '@/domain/core/permissions';
import { formatPhone } from '@/domain/core/phone';
import { type ListedMember, lossOfMember } from '@/domain/members/members';
import { DETAIL_NAMES, isAlumnus } from '@/domain/register/details';
import { type Place, showDetail } from '@/domain/register/place';
import { useThisYear } from '@/features/core/clock';
import { ROLE_LABELS } from '@/features/core/role-labels';
import { AdminRow } from '@/ui/admin/admin-row';
import { DeleteButton } from '@/ui/admin/delete-button';
import { useHoldRow } from '@/ui/admin/held-rows';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';
import { EditMember } from './edit-member';
import { LinkDialog } from './link-dialog';
import { deleteMember, editMember, makePasswordLink } from './requests';

const CONSEQUENCES: Record<Role, string> = {
  user: 'will lose the admin screens at once, except those of a post that they hold.',
  shopkeeper: 'will manage products and orders, and nothing else.',
  admin: 'will see every member’s details, and can change anything, roles included.',
};

function RoleChoice({ member, isMe }: { member: ListedMember; isMe: boolean }) {
  const [, run] = useAction('The role was not changed');
  async function choose(role: Role): Promise<void> {
    const message = `${isMe ? 'You' : `${member.name} (${member.email})`} ${CONSEQUENCES[role]}`;
    if (!(await confirm({ title: `Change the role to ${role}?`, message, confirm: 'Change role' }))) return;
    await editMember(member.id, { role });
    toast.success(`User role updated to ${role}`);
  }
  return (
    <Choices
      label={`Role of ${member.name}`}
      hideLabel
      className="py-1.5 max-md:w-full md:mr-2"
      options={ROLES.map((value) => ({ value, label: ROLE_LABELS[value] }))}
      value={roleOf(member.role)}
      onChange={(role) => run(() => choose(role))}
    />
  );
}

/** `places` is undefined while they load. */
export function MemberRow({ member, places }: { member: ListedMember; places: Place[] | undefined }) {
  const { id, name, email, phone, firstSignIn } = member;
  const me = useMember();
  const thisYear = useThisYear();
  const isMe = me?.id === id;
  const assignsRoles = can(me, 'roles.assign');
  const rights = readFields({ role: '', permissions: [] as string[] }, member);
  const role = roleOf(rights.role);
  const mayChange = me !== null && mayChangeAccount(me, { ...rights, id });
  const [editing, setEditing] = useState(false);
  const [link, setLink] = useState<PasswordLink>();
  const [linking, run] = useAction('The link could not be made');
  useHoldRow(id, editing || linking || link !== undefined);

  if (editing) return <EditMember member={member} places={places ?? []} onClose={() => setEditing(false)} />;

  const linkLabel = firstSignIn ? 'Reset link' : 'Invite link';
  const actions = (
    <>
      {assignsRoles && email && <RoleChoice member={member} isMe={isMe} />}
      <Button look="quiet" icon={Pencil} aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Button
        look="quiet"
        icon={KeyRound}
        busy={linking}
        aria-label={`${linkLabel} for ${name}`}
        onClick={() => run(() => makePasswordLink(id).then(setLink))}
      >
        {linkLabel}
      </Button>
      <DeleteButton
        what="user"
        name={name}
        warning={lossOfMember(member, isMe)}
        done="User deleted"
        failed="The user was not deleted"
        onDelete={() => deleteMember(id)}
      />
    </>
  );
  const known = DETAIL_NAMES.filter((field) => member[field] && (places || !field.endsWith('Id')));
  const contacts = (
    <>
      <span className="block break-all">{email}</span>
      {formatPhone(phone)}
      <bdi className="block">{known.map((field) => showDetail(field, member[field], places ?? [])).join(' · ')}</bdi>
    </>
  );
  const badges = (
    <>
      {isMe && <Badge tone="good">You</Badge>}
      {!(assignsRoles && mayChange) && role !== 'user' && <Badge tone="gold">{ROLE_LABELS[role]}</Badge>}
      {role !== 'admin' && rights.permissions.length > 0 && <Badge tone="gold">Committee</Badge>}
      {!firstSignIn && <Badge>{email ? 'Not signed in yet' : 'No email'}</Badge>}
      {isAlumnus(member, thisYear) && <Badge>Alumni</Badge>}
    </>
  );
  return (
    <>
      <AdminRow title={name} badges={badges} detail={contacts} actions={mayChange && actions} />
      {link && <LinkDialog member={member} link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}
