import { useParams } from '@tanstack/react-router';
import { TicketX } from 'lucide-react';
import { useRecord } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { describeGuests, whyClosed } from '@/domain/events/places';
import { formatCode } from '@/domain/events/ticket';
import { useProfile } from '@/features/core/use-profile';
import { Badge } from '@/ui/feedback/badge';
import { Notice } from '@/ui/feedback/notice';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { QrCode } from '@/ui/media/qr-code';
import { EventFacts } from './event-card';
import { Payment } from './payment';
import { useRsvp } from './use-rsvp';
import { useWallClock } from './use-wall-clock';

function Ticket({ event, place }: { event: RecordOf<'events'>; place: RecordOf<'rsvps'> }) {
  const name = useProfile()?.name;
  return (
    <section aria-label="Ticket" className="card overflow-hidden">
      <div className="grid justify-items-center gap-1 p-4 text-center">
        <QrCode text={place.ticket} label="QR code of your ticket" className="w-full max-w-[17rem] rounded-xl" />
        <p className="mt-1 font-mono text-2xl font-bold tracking-widest">
          <span className="sr-only">Code: </span>
          {formatCode(place.code)}
        </p>
        <p dir="auto" className="max-w-full text-lg/snug font-semibold">
          {name}
        </p>
        <div className="mt-1 flex flex-wrap justify-center gap-1.5 empty:hidden">
          {place.guests > 0 && <Badge>With {describeGuests(place.guests)}</Badge>}
          {place.due > 0 && <Badge tone="gold">{formatMoney(place.due)} due</Badge>}
          {place.due === 0 && event.price > 0 && <Badge tone="good">Paid</Badge>}
        </div>
      </div>
      <div className="grid grid-cols-1 gap-1 border-t-2 border-dashed border-line p-4 text-[0.9375rem] font-medium">
        <h2 dir="auto" className="text-lg/snug font-bold">
          {event.title}
        </h2>
        <EventFacts event={event} />
      </div>
    </section>
  );
}

function whyNoTicket({ waits, coming }: ReturnType<typeof useRsvp>): string {
  if (waits) return 'You are on the waiting list. Your ticket comes here when you get a place.';
  return coming
    ? 'It comes once your reply has been sent. Go online for a moment.'
    : 'Say that you are coming to get one.';
}

export default function TicketPage() {
  const { id } = useParams({ from: '/members/events/$id/ticket' });
  const { value: event, pending } = useRecord('events', id);
  const reply = useRsvp(id);
  const now = useWallClock();
  const closed = event && whyClosed(event, now);
  return (
    <Page title="Your ticket" back={{ to: '/events/$id', params: { id }, label: 'Event' }} width="narrow">
      <div className="grid grid-cols-1 gap-3">
        {event && !event.cancelled && reply.place?.ticket ? (
          <>
            {closed && <Notice tone="warning" title={closed} />}
            <Ticket event={event} place={reply.place} />
            <p className="text-center text-sm text-muted">
              Show it at the door, or read out the code. It needs no data.
            </p>
          </>
        ) : (
          <Pending why={pending ?? reply.pending}>
            <Empty icon={TicketX} title="You have no ticket">
              {event ? (closed ?? whyNoTicket(reply)) : 'This event is not here.'}
            </Empty>
          </Pending>
        )}
        {event && <Payment event={event} />}
      </div>
    </Page>
  );
}
