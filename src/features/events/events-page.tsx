import { CalendarDays, Images } from 'lucide-react';
import { useSetUp } from '@/data/store/site';
import type { RecordOf } from '@/domain/core/kinds';
import { useForWhomFilter } from '@/features/core/for-whom';
import { ButtonLink } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Pager } from '@/ui/controls/pager';
import { useListAddress } from '@/ui/controls/use-list-address';
import { NotFetched } from '@/ui/feedback/not-fetched';
import { Empty, Loading, Pending } from '@/ui/feedback/states';
import { Later, useFirstFew } from '@/ui/layout/later';
import { Page } from '@/ui/layout/page';
import { EventCard } from './event-card';
import { usePastEvents, useUpcomingEvents } from './use-events';
import { WhenChoices } from './when-choices';

const PAGE_SIZE = 6;

interface ListProps {
  page: number;
  onPage(page: number): void;
}

function Cards({ events }: { events: RecordOf<'events'>[] }) {
  return (
    <ul aria-label="Events" className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3 lg:gap-6">
      {useFirstFew(events, 2).map((event) => (
        <EventCard key={event.id} event={event} />
      ))}
    </ul>
  );
}

function Upcoming({ page, onPage }: ListProps) {
  const { value: list, pending } = useUpcomingEvents(page, PAGE_SIZE);
  return list?.items.length ? (
    <>
      <Cards events={list.items} />
      <Later>
        <Pager page={list.page} pages={list.pages} onPage={onPage} />
      </Later>
    </>
  ) : (
    <Pending why={pending}>
      <Empty icon={CalendarDays} title="No events found.">
        New ones appear here as soon as they are posted.
      </Empty>
    </Pending>
  );
}

function Past({ page, onPage }: ListProps) {
  const { value: list, pending, failure, retry } = usePastEvents(page, PAGE_SIZE);
  if (!list?.items.length) {
    if (failure) return <NotFetched title="Past events are not on this phone" failure={failure} retry={retry} />;
    return (
      <Pending why={pending}>
        <Empty icon={CalendarDays} title="No events found.">
          Events move here once they have ended.
        </Empty>
      </Pending>
    );
  }
  // The address can name a page of history that is still being fetched.
  if (pending === 'loading' && list.more && page > list.pages) return <Loading />;
  return (
    <>
      <Cards events={list.items} />
      {failure && (
        <div className="mt-4">
          <NotFetched title="Older events are not on this phone" failure={failure} retry={retry} />
        </div>
      )}
      <Pager page={list.page} pages={list.pages} more={list.more} onPage={onPage} />
    </>
  );
}

export default function EventsPage() {
  const { page, filters, setPage, setFilter } = useListAddress<'when'>();
  const { choices } = useForWhomFilter();
  const hasGallery = useSetUp().includes('gallery');
  const past = filters.when === 'past';
  return (
    <Page
      title="Events"
      action={
        hasGallery && (
          <ButtonLink to="/gallery" look="quiet" icon={Images} className="-mr-3 text-sm">
            Gallery
          </ButtonLink>
        )
      }
    >
      <div className="mb-4 flex flex-wrap justify-between gap-2">
        <WhenChoices past={past} onChange={(value) => setFilter('when', value)} />
        <Choices {...choices} />
      </div>
      {past ? <Past page={page} onPage={setPage} /> : <Upcoming page={page} onPage={setPage} />}
    </Page>
  );
}
