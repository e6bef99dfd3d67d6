import { FileUp, Users } from 'lucide-react';
import { readAll } from '@/data/remote/admin/use-list';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { can, roleOf } from '@/domain/core/permissions';
import { wallClockOf } from '@/domain/core/zone';
import type { ListedMember } from '@/domain/members/members';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { ExportButton } from '@/ui/admin/export-button';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { saveFile } from '@/ui/device/save-file';
import { AddMember } from './add-member';
import { DeleteAll } from './delete-all';
import { MemberRow } from './member-row';

const GROUPS = [
  { value: '', label: 'Everyone' },
  { value: 'admins', label: 'Admins', where: { role: 'admin' } },
  { value: 'shopkeepers', label: 'Shopkeepers', where: { role: 'shopkeeper' } },
  { value: 'invited', label: 'Not signed in yet', where: { firstSignIn: '' } },
];

async function exportAll(timeZone: string): Promise<void> {
  const moment = (timestamp: string): string => timestamp && Object.values(wallClockOf(timestamp, timeZone)).join(' ');
  const members = await readAll<ListedMember>({ collection: 'members', sort: 'created' });
  const csv = await exportTable('users', members, {
    Name: ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phoneCell(phone),
    Role: ({ role }) => roleOf(role),
    Added: ({ created }) => moment(created),
    'First signed in': ({ firstSignIn }) => moment(firstSignIn),
    'Agreed to the privacy notice': ({ agreedAt }) => moment(agreedAt),
  });
  saveFile('users.csv', csv);
}

function UsersToolbar() {
  const { timeZone } = useSettings();
  return (
    <Toolbar>
      <AddMember />
      <ButtonLink to="/admin/import-users" look="secondary" icon={FileUp}>
        Import
      </ButtonLink>
      <ExportButton onExport={() => exportAll(timeZone)} />
    </Toolbar>
  );
}

export default function UsersPage() {
  const deleteAll = can(useMember(), 'roles.assign') && (
    <div className="mt-8 flex justify-end text-sm">
      <DeleteAll />
    </div>
  );
  return (
    <AdminList<ListedMember>
      title="Users"
      showCount
      collection="members"
      query={{ pageSize: 5 }}
      plural="users"
      icon={Users}
      search={{ label: 'Search by name, email or phone' }}
      filter={{ name: 'show', options: GROUPS }}
      toolbar={() => <UsersToolbar />}
      below={deleteAll}
      card={(member) => <MemberRow member={member} />}
    />
  );
}
