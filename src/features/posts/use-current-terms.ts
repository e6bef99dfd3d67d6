import { useRecords } from '@/data/store/use-records';
import { useToday } from '@/features/core/clock';

/** A phone that has been offline still holds terms that have ended since. */
export function useCurrentTerms() {
  const today = useToday();
  const { value, pending } = useRecords('committeeTerms');
  return { terms: value?.items.filter(({ lastDay }) => lastDay >= today) ?? [], pending };
}
