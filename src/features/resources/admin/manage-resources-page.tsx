import { Library, Pencil, Plus } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import type { RecordOf } from '@/domain/core/kinds';
import { formatBytes } from '@/domain/core/limits';
import { picturePath } from '@/domain/core/pictures';
import { AdminList, AdminRow } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/device/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Page } from '@/ui/layout/page';

function ResourceRow({ resource }: { resource: RecordOf<'resources'> }) {
  const { id, title, file, size, url } = resource;
  const actions = (
    <>
      <ButtonLink to="/admin/resources/$id" params={{ id }} look="quiet" icon={Pencil} aria-label={`Edit ${title}`}>
        Edit
      </ButtonLink>
      <DeleteButton
        what="resource"
        name={title}
        done="Resource deleted"
        failed="Failed to delete the resource"
        onDelete={() => deleteRecord('resources', id)}
      />
    </>
  );
  return (
    <AdminRow
      title={title}
      badges={resource.sample && <Badge>Sample</Badge>}
      picture={picturePath('resources', resource, 'small')}
      actions={actions}
    >
      {file ? `PDF, ${formatBytes(size)}` : url}
    </AdminRow>
  );
}

export default function ManageResourcesPage() {
  const { page, filters } = useListAddress<'q'>();
  const list = useList<RecordOf<'resources'>>({
    collection: 'resources',
    sort: '-created',
    pageSize: 10,
    searchIn: ['title', 'description'],
    search: filters.q,
    page,
  });
  const add = (
    <ButtonLink to="/admin/resources/$id" params={{ id: 'new' }} icon={Plus}>
      New
    </ButtonLink>
  );
  return (
    <Page title="Manage resources" back={{ to: '/admin', label: 'Admin' }} action={add}>
      <AdminList
        label="Resources"
        remote={list}
        failed="Failed to fetch resources"
        empty={{ icon: Library, title: 'No resources found.' }}
        search={{ label: 'Search' }}
      >
        {(resource) => <ResourceRow resource={resource} />}
      </AdminList>
    </Page>
  );
}
