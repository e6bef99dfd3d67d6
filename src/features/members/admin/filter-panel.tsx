import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import type { ListQuery } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { formatNumber } from '@/domain/core/checks';
import { DETAIL_LABELS, isAlumnus } from '@/domain/register/details';
import { FACETS, type Facet } from '@/domain/register/doubles';
import { type Place, showDetail } from '@/domain/register/place';
import { useThisYear } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { SelectField } from '@/ui/forms/field';
import { readCounts } from './requests';
import { GROUPS, NOT_GIVEN, PAGE_SIZES } from './user-filters';

type Option = { value: string; label: string; count?: number | undefined };

/** Its drop-down keeps `chosen`, even when the other filters leave nobody who has it. */
function optionsOf(facet: Facet, counts: Record<string, number>, chosen: string, places: Place[], thisYear: number) {
  const total = (fits: (finishingYear: string) => boolean): number =>
    Object.entries(counts).reduce((sum, [value, count]) => sum + (fits(value) ? count : 0), 0);
  const isPast = (finishingYear: string): boolean => isAlumnus({ finishingYear }, thisYear);
  const standings = [
    { value: 'current', label: 'Current students', count: total((year) => !isPast(year)) },
    { value: 'alumni', label: 'Alumni', count: total(isPast) },
  ];
  const named: Option[] = [{ value: '', label: 'Any' }, ...(facet === 'finishingYear' ? standings : [])];
  const values = [...new Set([...Object.keys(counts), chosen])]
    .filter((value) => value !== NOT_GIVEN && !named.some((option) => option.value === value))
    .map((value) => ({ value, label: showDetail(facet, value, places), count: counts[value] ?? 0 }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return [...named, ...values, { value: NOT_GIVEN, label: 'Not given', count: counts[''] ?? 0 }];
}

interface FilterPanelProps {
  where: ListQuery['where'];
  places: Place[];
}

export function FilterPanel({ where, places }: FilterPanelProps) {
  const { filters, setFilter } = useListAddress<string>();
  const thisYear = useThisYear();
  const inUse = FACETS.filter((facet) => filters[facet]).length;
  const [open, setOpen] = useState(inUse > 0);
  const counts = useRemote(JSON.stringify(where), () => readCounts(where)).value;
  // The counts know nothing of the search's words.
  const showsCounts = counts !== undefined && !filters.q?.trim();
  const select = (name: string, label: string, options: Option[], className?: string) => (
    <SelectField
      key={name}
      label={label}
      className={className}
      value={filters[name] ?? ''}
      onChange={(value) => setFilter(name, value)}
    >
      {options.map(({ value, label, count }) => (
        <option key={value} value={value}>
          {showsCounts && count !== undefined ? `${label} (${formatNumber(count)})` : label}
        </option>
      ))}
    </SelectField>
  );
  const groups = GROUPS.map((group) => ({ ...group, count: counts?.show[group.counted] }));
  const sizes = PAGE_SIZES.map((size, index) => ({ value: index > 0 ? String(size) : '', label: String(size) }));
  return (
    <>
      {select('show', 'Show', groups, 'grow basis-[9rem] sm:max-w-[14rem]')}
      <Button
        look="secondary"
        icon={ListFilter}
        aria-expanded={open}
        className="min-h-12"
        onClick={() => setOpen(!open)}
      >
        Filters{inUse > 0 && ` (${inUse})`}
      </Button>
      {open && (
        <div className="card two-columns w-full items-end gap-3 p-3 md:grid-cols-3 lg:grid-cols-6">
          {FACETS.map((facet) =>
            select(
              facet,
              DETAIL_LABELS[facet],
              optionsOf(facet, counts?.[facet] ?? {}, filters[facet] ?? '', places, thisYear),
            ),
          )}
          {select('size', 'Users a page', sizes)}
        </div>
      )}
    </>
  );
}
