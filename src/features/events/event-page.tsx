import { useParams } from '@tanstack/react-router';
import { CalendarX } from 'lucide-react';
import { useRecord } from '@/data/store/use-records';
import { picturePath } from '@/domain/pictures';
import { Page } from '@/ui/page';
import { Picture } from '@/ui/picture';
import { Empty, Pending } from '@/ui/states';
import { EventBadges, EventFacts } from './event-card';

export default function EventPage() {
  const { id } = useParams({ from: '/members/events/$id' });
  const { value: event, pending } = useRecord('events', id);
  return (
    <Page title={event?.title ?? 'Event'} back={{ to: '/events', label: 'Events' }} width="medium">
      {event ? (
        <article className="card overflow-hidden">
          {event.image && (
            <Picture
              whole
              src={picturePath('events', event, 'full')}
              preview={picturePath('events', event, 'small')}
              alt={`Picture for ${event.title}`}
              className="aspect-[4/3]"
            />
          )}
          <div className="grid grid-cols-1 gap-2 p-5 font-medium sm:p-6">
            <div className="flex gap-1.5 empty:hidden">
              <EventBadges event={event} />
            </div>
            <EventFacts event={event} />
            <p dir="auto" className="mt-2 border-t border-line pt-4 leading-relaxed font-normal whitespace-pre-line">
              {event.description}
            </p>
          </div>
        </article>
      ) : (
        <Pending why={pending}>
          <Empty icon={CalendarX} title="This event is not here">
            It was removed, or it has not reached this phone yet.
          </Empty>
        </Pending>
      )}
    </Page>
  );
}
