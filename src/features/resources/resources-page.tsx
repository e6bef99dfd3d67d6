import { HardDrive, Library } from 'lucide-react';
import { useEffect } from 'react';
import { useRecords } from '@/data/store/use-records';
import { matcher } from '@/domain/core/search';
import { ButtonLink } from '@/ui/controls/button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { ResourceCard } from './resource-card';
import { listSavedFiles } from './saved-files';

export default function ResourcesPage() {
  const { page, filters, setPage, setFilter } = useListAddress<'q'>();
  const { value, pending } = useRecords('resources', { reversed: true });
  useEffect(() => void listSavedFiles(), []);
  const matches = matcher(filters.q);
  const matching = (value?.items ?? []).filter(({ title, description }) => matches(title, description));
  const list = pageOf(matching, page, 12);
  const space = (
    <ButtonLink to="/storage" look="quiet" icon={HardDrive} className="-mr-3 text-sm">
      Space used
    </ButtonLink>
  );
  return (
    <Page title="Resources" action={space}>
      <SearchField
        label="Search"
        className="mb-5 max-w-md"
        value={filters.q}
        onSearch={(text) => setFilter('q', text)}
      />
      {list.items.length > 0 ? (
        <>
          <ul aria-label="Resources" className="grid grid-cols-1 gap-4 md:grid-cols-2 xl:grid-cols-3">
            {list.items.map((resource) => (
              <ResourceCard key={resource.id} resource={resource} />
            ))}
          </ul>
          {list.pages > 1 && <Pager page={list.page} pages={list.pages} onPage={setPage} />}
        </>
      ) : (
        <Pending why={pending}>
          <Empty icon={Library} title="No resources found." />
        </Pending>
      )}
    </Page>
  );
}
