import { HandCoins, Lock, type LucideIcon, ShieldCheck, ShoppingBag, Square } from 'lucide-react';
import { useList } from '@/data/remote/admin/use-list';
import { OFFICER_ROLES } from '@/domain/core/permissions';
import type { ListedMember } from '@/domain/members/members';
import type { Tile } from '@/features/core/define-feature';
import { RowLink, Rows } from '@/ui/layout/rows';

/** What the app holds besides the posts, and a handover leaves as it is. */
export function AlsoInTheApp() {
  const byRole = useList<ListedMember>({ collection: 'members', sort: 'name', where: { role: OFFICER_ROLES } });
  const names = byRole.value?.items.map(({ name, role }) => `${name} (${role})`).join(', ') ?? '';
  const steps: [to: Tile['to'], icon: LucideIcon, label: string, detail: string][] = [
    [
      '/admin/users',
      ShieldCheck,
      'Name the new admins',
      `A role has no term, so change the leavers to User. ${names && `Today: ${names}.`}`,
    ],
    ['/admin/circles', Lock, 'Appoint the circles’ leads', 'A lead has no term. Let each answer their messages first.'],
    ['/admin/settings', HandCoins, 'Check the donation number', 'And its payee, and the contacts.'],
    ['/admin/orders', ShoppingBag, 'Settle the open orders', 'Count the cash against them, and export them.'],
  ];
  return (
    <Rows>
      {steps.map(([to, icon, label, detail]) => (
        <RowLink key={label} to={to} icon={icon} label={label} detail={detail} />
      ))}
    </Rows>
  );
}

const OUTSIDE = [
  ['The PocketBase dashboard', 'Make a superuser for whoever will look after the server, and delete the old ones.'],
  ['The server and the domain', 'Pass on their accounts and renewal dates, and ENCRYPTION_KEY unchanged.'],
  ['The mailbox, the Google project and the backups’ bucket', 'Pass them on, and change their passwords.'],
  ['A backup', 'Download one in the dashboard, and keep it somewhere private.'],
  ['The money', 'The mobile money line and its PIN, the bank’s signatories, and the cash box.'],
  ['WhatsApp groups and social media', 'Make the new officers their admins.'],
  ['Exports and printouts', 'Leavers delete or return any that they hold.'],
];

export function OutsideTheApp() {
  return (
    <ul className="card divide-y divide-line">
      {OUTSIDE.map(([what, how]) => (
        <li key={what} className="flex gap-3 px-4 py-3">
          <Square className="mt-0.5 hidden size-5 shrink-0 print:block" />
          <p>
            <span className="block font-semibold">{what}</span>
            <span className="text-sm text-muted">{how}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
