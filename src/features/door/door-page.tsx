// Every member has this file. The door itself is loaded only once the server has given this phone its list.
import { useParams } from '@tanstack/react-router';
import { CloudOff, DoorClosed } from 'lucide-react';
import { useHeldRecord } from '@/data/store/use-records';
import { useOnline } from '@/data/sync/status';
import { useLoaded } from '@/features/core/use-loaded';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { isClosed } from './list-route';
import { useHasClosed } from './use-has-closed';
import { useDoorList } from './use-list';

const loadDoor = () => import('./admin/offline/door-screen');

const OVER = 'This event is over, and its list has left this phone.';

function NoList({ event }: { event: string }) {
  return useHasClosed(useHeldRecord('events', event).value) ? (
    <Empty icon={DoorClosed} title="This door is closed">
      {OVER}
    </Empty>
  ) : (
    <Empty icon={CloudOff} title="This door is not on this phone">
      If you are its doorkeeper, connect once. It then works with no network until the event is over.
    </Empty>
  );
}

function Gate({ event }: { event: string }) {
  const { kept, failure, isOver } = useDoorList(event);
  const online = useOnline();
  const isOpen = Boolean(kept && !isOver);
  const code = useLoaded(`door ${isOpen}`, async () => (isOpen ? loadDoor() : undefined));
  if (kept && isOpen && code.value) return <code.value.DoorScreen kept={kept} />;
  return (
    <Page title="The door" width="medium" back={{ to: '/events', label: 'Events' }}>
      {isOver || isClosed(failure) ? (
        <Empty icon={DoorClosed} title="This door is closed">
          {isOver ? OVER : failure?.message}
        </Empty>
      ) : code.failed || (kept === null && (failure || !online)) ? (
        <NoList event={event} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

export default function DoorPage() {
  const { id } = useParams({ from: '/members/door/$id' });
  return <Gate key={id} event={id} />;
}
