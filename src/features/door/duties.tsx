import { ScanLine } from 'lucide-react';
import { useHeldRecord, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { useToday } from '@/features/core/clock';
import { RowLink, Rows } from '@/ui/layout/rows';
import { useHasClosed } from './use-has-closed';

function Duty({ id }: { id: string }) {
  const [event, today] = [useHeldRecord('events', id).value, useToday()];
  const hasClosed = useHasClosed(event);
  if (!event || event.cancelled || hasClosed) return null;
  const detail = `${event.title}, ${formatDay(event.date, today)}`;
  return (
    <Rows>
      <RowLink to="/door/$id" params={{ id }} icon={ScanLine} label="You keep the door" detail={detail} />
    </Rows>
  );
}

/** A link to each door that the member is to keep. */
export function DoorDuties() {
  return useRecords('doorkeepers').value?.items.map(({ id, event }) => <Duty key={id} id={event} />);
}
