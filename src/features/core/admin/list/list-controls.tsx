import type { ReactNode } from 'react';
import type { ListQuery } from '@/data/remote/admin/use-list';
import { Choices } from '@/ui/controls/choices';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { SelectField } from '@/ui/forms/field';

/** What is typed goes into the address as `q`. The collection's declaration says which fields are searched. */
interface ListSearch {
  label?: string;
  placeholder?: string;
}

/** What is chosen goes into the address under `name`. */
interface ListFilter {
  name: string;
  label?: string;
  /** Chips suit two or three options. By default they are in a drop-down. */
  chips?: boolean;
  /** The first is the default, and its value is ''. The chosen one's `where` and `sort` are added to the query. */
  options: ({ value: string; label: string } & Partial<Pick<ListQuery, 'where' | 'sort'>>)[];
}

export interface ListControlsProps {
  search?: ListSearch | undefined;
  filter?: ListFilter | undefined;
  /** Further controls of the screen's own, beside those. */
  controls?: ReactNode;
}

/** The query, narrowed to the search, the filter and the page that the address holds. */
export function useNarrowedQuery(query: ListQuery, { search, filter }: ListControlsProps) {
  const { page, filters } = useListAddress<string>();
  const typed = filters.q ?? '';
  const chosen = filter?.options.find(({ value }) => value === filters[filter.name]) ?? filter?.options[0];
  const narrowed: ListQuery = {
    ...query,
    page,
    sort: chosen?.sort ?? query.sort,
    where: { ...query.where, ...chosen?.where },
    ...(search && { search: typed }),
  };
  return { query: narrowed, typed, chosen: chosen?.value ?? '' };
}

function Filter({ name, label = 'Show', chips, options, value }: ListFilter & { value: string }) {
  const { setFilter } = useListAddress<string>();
  const control = { label, value, onChange: (chosen: string) => setFilter(name, chosen) };
  if (chips) return <Choices hideLabel options={options} {...control} />;
  return (
    <SelectField className="grow basis-[11rem] sm:max-w-[14rem]" {...control}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

export function ListControls(props: ListControlsProps & { typed: string; chosen: string }) {
  const { search, filter, controls, typed, chosen } = props;
  const { setFilter } = useListAddress<'q'>();
  return (
    <div className="mb-4 flex flex-wrap items-end gap-3 empty:hidden">
      {search && (
        <SearchField
          label={search.label ?? 'Search'}
          placeholder={search.placeholder}
          className="grow-3 basis-[16rem]"
          value={typed}
          onSearch={(text) => setFilter('q', text)}
        />
      )}
      {filter && <Filter {...filter} value={chosen} />}
      {controls}
    </div>
  );
}
