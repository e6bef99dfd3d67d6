import type { ListQuery } from '@/data/remote/admin/use-list';
import { comingYears, pastYears } from '@/domain/register/details';
import { FACETS, type Facet } from '@/domain/register/doubles';

type Where = NonNullable<ListQuery['where']>;

/** In the address, where an empty value means no filter. */
export const NOT_GIVEN = '-';

/** `counted` is the key of its number in `Counts`. */
export const GROUPS: { value: string; label: string; counted: string; where?: Where }[] = [
  { value: '', label: 'Everyone', counted: 'all' },
  { value: 'admins', label: 'Admins', counted: 'admin', where: { role: 'admin' } },
  { value: 'shopkeepers', label: 'Shopkeepers', counted: 'shopkeeper', where: { role: 'shopkeeper' } },
  { value: 'invited', label: 'Not signed in yet', counted: 'invited', where: { firstSignIn: '' } },
  { value: 'no-email', label: 'No email', counted: 'noEmail', where: { email: '' } },
];

export const PAGE_SIZES = [5, 25, 100] as const;

function facetWhere(facet: Facet, chosen: string, thisYear: number): Where {
  if (facet === 'finishingYear' && chosen === 'current') return { finishingYear: ['', ...comingYears(thisYear)] };
  // Year by year: for a range, SQLite would sort all the alumni to find the newest few.
  if (facet === 'finishingYear' && chosen === 'alumni') return { finishingYear: pastYears(thisYear) };
  return chosen ? { [facet]: chosen === NOT_GIVEN ? '' : chosen } : {};
}

/** The conditions that the address's filters stand for. */
export function whereOf(filters: Partial<Record<string, string>>, thisYear: number): Where {
  const group = GROUPS.find(({ value }) => value === filters.show)?.where;
  return Object.assign({}, group, ...FACETS.map((facet) => facetWhere(facet, filters[facet] ?? '', thisYear)));
}
