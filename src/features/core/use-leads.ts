import { useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';

/** The present lead of each circle that has one. Undefined until the phone's store has answered. */
export function useLeads(): RecordOf<'circleLeads'>[] | undefined {
  const { value, pending } = useRecords('circleLeads');
  return pending ? undefined : value?.items;
}
