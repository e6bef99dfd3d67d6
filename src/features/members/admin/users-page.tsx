import { FileUp, Users } from 'lucide-react';
import type { ListQuery } from '@/data/remote/admin/use-list';
import { useMember } from '@/data/session/session';
import { useSettings } from '@/data/store/site';
import { can } from '@/domain/core/permissions';
import type { ListedMember } from '@/domain/members/members';
import { REGISTER_ROUTE } from '@/domain/register/doubles';
import { DoublesNotice } from '@/features/core/admin/doubles-notice';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { usePlaces } from '@/features/core/admin/use-places';
import { useThisYear } from '@/features/core/clock';
import { ExportButton } from '@/ui/admin/export-button';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { AddMember } from './add-member';
import { DeleteAll } from './delete-all';
import { exportUsers } from './export-users';
import { FilterPanel } from './filter-panel';
import { MemberRow } from './member-row';
import { PAGE_SIZES, whereOf } from './user-filters';

function UsersToolbar({ query }: { query: ListQuery }) {
  const { timeZone } = useSettings();
  return (
    <Toolbar>
      <AddMember />
      <ButtonLink to="/admin/import-users" look="secondary" icon={FileUp}>
        Import
      </ButtonLink>
      <ExportButton onExport={() => exportUsers(query, timeZone)} />
    </Toolbar>
  );
}

export default function UsersPage() {
  const { filters } = useListAddress<string>();
  const where = whereOf(filters, useThisYear());
  const pageSize = PAGE_SIZES.find((size) => String(size) === filters.size) ?? PAGE_SIZES[0];
  const places = usePlaces().value;
  const mayDeleteAll = can(useMember(), 'roles.assign');
  // Under the list, so that its arrival moves no row from under a thumb.
  const below = (
    <>
      <DoublesNotice className="mt-6" />
      {mayDeleteAll && (
        <div className="mt-8 flex justify-end text-sm">
          <DeleteAll />
        </div>
      )}
    </>
  );
  return (
    <AdminList<ListedMember>
      title="Users"
      showCount
      collection="members"
      query={{ pageSize, where, route: `${REGISTER_ROUTE}/people` }}
      plural="users"
      icon={Users}
      search={{ label: 'Search by name, email or phone', placeholder: 'Or by student number' }}
      controls={<FilterPanel where={where} places={places ?? []} />}
      toolbar={(query) => <UsersToolbar query={query} />}
      below={below}
      card={(member) => <MemberRow member={member} places={places} />}
    />
  );
}
