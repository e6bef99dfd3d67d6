import { FileUp, Users } from 'lucide-react';
import { readAll, useList } from '@/data/remote/admin/use-list';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { formatNumber } from '@/domain/core/checks';
import { can, roleOf } from '@/domain/core/permissions';
import { wallClockOf } from '@/domain/core/zone';
import type { ListedMember } from '@/domain/members/members';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { AdminList } from '@/ui/admin/admin-list';
import { ExportButton } from '@/ui/admin/export-button';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { saveFile } from '@/ui/device/save-file';
import { useListAddress } from '@/ui/device/use-list-address';
import { Page } from '@/ui/layout/page';
import { AddMember } from './add-member';
import { DeleteAll } from './delete-all';
import { MemberRow } from './member-row';

const GROUPS = { '': 'Everyone', admins: 'Admins', shopkeepers: 'Shopkeepers', invited: 'Not signed in yet' };
const SHOWN: Partial<Record<string, Record<string, string>>> = {
  admins: { role: 'admin' },
  shopkeepers: { role: 'shopkeeper' },
  invited: { firstSignIn: '' },
};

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

export default function UsersPage() {
  const { timeZone } = useSettings();
  const me = useMember();
  const { page, filters } = useListAddress<'q' | 'show'>();
  const list = useList<ListedMember>({
    collection: 'members',
    sort: '-created',
    pageSize: 5,
    searchIn: ['name', 'email'],
    search: filters.q,
    where: SHOWN[filters.show ?? ''],
    page,
  });
  const total = list.value?.total;
  const counted = filters.q || filters.show ? 'found' : 'in all';
  const actions = (
    <Toolbar>
      <AddMember />
      <ButtonLink to="/admin/import-users" look="secondary" icon={FileUp}>
        Import
      </ButtonLink>
      <ExportButton onExport={() => exportAll(timeZone)} />
    </Toolbar>
  );
  return (
    <Page
      title="Users"
      lead={total === undefined ? '\u00a0' : `${list.value?.more ? 'Over ' : ''}${formatNumber(total)} ${counted}`}
      back={{ to: '/admin', label: 'Admin' }}
      action={actions}
    >
      <AdminList
        label="Users"
        remote={list}
        failed="Failed to fetch users"
        empty={{ icon: Users, title: 'No users found.' }}
        search={{ label: 'Search by name or email' }}
        show={{ name: 'show', options: GROUPS }}
      >
        {(member) => <MemberRow member={member} />}
      </AdminList>
      {can(me, 'roles.assign') && (
        <div className="mt-8 flex justify-end text-sm">
          <DeleteAll />
        </div>
      )}
    </Page>
  );
}
