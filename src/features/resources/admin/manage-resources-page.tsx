import { linkOptions } from '@tanstack/react-router';
import { Library } from 'lucide-react';
import type { RecordOf } from '@/domain/core/kinds';
import { formatBytes } from '@/domain/core/limits';
import { picturePath } from '@/domain/core/pictures';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { CircleBadge } from '@/features/core/circle-badge';
import { Badge } from '@/ui/feedback/badge';

export default function ManageResourcesPage() {
  return (
    <AdminList<RecordOf<'resources'>>
      title="Resources"
      collection="resources"
      singular="resource"
      plural="resources"
      icon={Library}
      whenEmpty="Tap New to upload a PDF or give a link."
      search={{ placeholder: 'Title or description' }}
      add={{ link: linkOptions({ to: '/admin/resources/$id', params: { id: 'new' } }) }}
      row={(resource) => ({
        title: resource.title,
        badges: (
          <>
            <CircleBadge circle={resource.circle} />
            {resource.sample && <Badge>Sample</Badge>}
          </>
        ),
        circle: resource.circle,
        picture: picturePath('resources', resource, 'small'),
        detail: resource.file ? `PDF, ${formatBytes(resource.size)}` : resource.url,
        edit: linkOptions({ to: '/admin/resources/$id', params: { id: resource.id } }),
        deletable: { warning: 'Its PDF goes too, also from the phones of members who saved it in the app.' },
      })}
    />
  );
}
