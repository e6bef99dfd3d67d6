import { dayNames } from '@/domain/core/calendar';
import { isMonth, isPeriod, monthsOf, type Period, yearsOf } from '@/domain/money/report';
import { type BookMonth, monthOf } from '@/domain/money/totals';
import { useToday } from '@/features/core/clock';
import { useListAddress } from '@/ui/controls/use-list-address';
import { SelectField } from '@/ui/forms/field';

/** How an address says the period. */
export const periodInAddress = (period: Period): string => period || 'all';

/** The period in the address, or else this year. */
export function usePeriod(): [Period, (period: Period) => void] {
  const { filters, setFilter } = useListAddress<'period'>();
  const thisYear = useToday().slice(0, 4);
  const asked = filters.period === periodInAddress('') ? '' : filters.period || thisYear;
  return [isPeriod(asked) ? asked : thisYear, (period) => setFilter('period', periodInAddress(period))];
}

interface PeriodChoiceProps {
  months: BookMonth[];
  value: Period;
  onChange(period: Period): void;
}

export function PeriodChoice({ months, value, onChange }: PeriodChoiceProps) {
  const thisMonth = monthOf(useToday());
  const year = value.slice(0, 4);
  const years = new Set([...yearsOf(months, thisMonth), year || []].flat());
  const offered = year ? monthsOf(year).filter((month) => month <= thisMonth || month === value) : [];
  return (
    <div className="two-columns max-w-md gap-3 print:hidden">
      <SelectField label="Year" value={year} onChange={onChange}>
        {[...years].map((one) => (
          <option key={one}>{one}</option>
        ))}
        <option value="">All years</option>
      </SelectField>
      <SelectField
        label="Month"
        disabled={!year}
        value={isMonth(value) ? value : ''}
        onChange={(month) => onChange(month || year)}
      >
        <option value="">All months</option>
        {offered.map((month) => (
          <option key={month} value={month}>
            {dayNames(`${month}-01`).month}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
