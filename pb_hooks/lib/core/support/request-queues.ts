import { LONGEST_WAIT, QUEUES, type Queue, type QueueName } from '@/domain/core/request-queues';

// A queue is one string in the server's memory, which every engine can read: a ticket for each request, oldest first.
// Tickets have a fixed width, so that hundreds of waiting requests find their positions without parsing it.
const NEVER = '9'.repeat(13);
const ticketOf = (id: string, owner: string, ends: number | string): string => `[${id}${owner}${ends}]`;
const ownerOf = (caller: string): string => `<${$security.md5(caller).slice(0, 8)}>`;
const WIDTH = 33;

/** Drops the tickets of running requests that have outlasted the queue's `turn`. */
function withoutExpired(tickets: string, { atOnce, turn }: Queue): string {
  if (!turn) return tickets;
  const now = Date.now();
  const served = tickets
    .slice(0, atOnce * WIDTH)
    .replace(/\[.{18}(\d+)\]/g, (ticket, ends) => (ends < now ? '' : ticket));
  return served + tickets.slice(atOnce * WIDTH);
}

/** 503 says that nothing was done, so the same request can safely be sent again. */
function refuseAsBusy(e: core.RequestEvent, { busy }: Queue): never {
  e.response.header().set('Retry-After', '5');
  throw new ApiError(503, busy);
}

/**
 * Waits for a free slot, then runs `work` with the number of requests that were ahead on arrival. A waiting request
 * holds a JavaScript engine of over half a megabyte, so a full queue answers 503. `caller` matters only if the queue
 * has a `share`.
 */
export function waitInQueue<Result>(
  e: core.RequestEvent,
  name: QueueName,
  caller: string,
  work: (ahead: number) => Result,
): Result {
  const queue: Queue = QUEUES[name];
  const { atOnce, waiting, share = Infinity, turn } = queue;
  const [store, key] = [e.app.store(), `jamaa.line ${name}`];
  const [id, owner] = [$security.pseudorandomString(8), ownerOf(caller)];
  let ticket = ticketOf(id, owner, NEVER);
  let place = -1;

  /** Changes the queue atomically. */
  const change = (edit: (tickets: string) => string): void => store.setFunc(key, (kept) => edit(kept ?? ''));
  /** Finds the ticket's position, and sets its expiry if the request may now run. */
  function advance(tickets: string): string {
    const waited = ticket;
    place = tickets.indexOf(ticket) / WIDTH;
    if (turn && place < atOnce) ticket = ticketOf(id, owner, Date.now() + turn);
    return tickets.replace(waited, ticket);
  }

  function isFull(tickets: string): boolean {
    const length = tickets.length / WIDTH;
    return length >= atOnce + waiting || (length >= share && tickets.split(owner).length > share);
  }

  // Check without locking first: a change locks the whole store, and each request blocked there holds an engine.
  if (isFull(store.get(key) ?? '')) refuseAsBusy(e, queue);
  change((kept) => {
    const tickets = kept.length < atOnce * WIDTH ? kept : withoutExpired(kept, queue);
    return isFull(tickets) ? tickets : advance(tickets + ticket);
  });
  if (place < 0) refuseAsBusy(e, queue);
  try {
    const [ahead, until] = [place, Date.now() + LONGEST_WAIT];
    while (place >= atOnce) {
      if (Date.now() > until && waiting < Infinity && !queue.patient) refuseAsBusy(e, queue);
      // Requests further back poll less often, and only the first that waits clears expired tickets.
      sleep(Math.min(5 * (place - atOnce + 1), 1000));
      place = store.get(key).indexOf(ticket) / WIDTH;
      if (place <= atOnce) change((kept) => advance(withoutExpired(kept, queue)));
    }
    return work(ahead);
  } finally {
    change((kept) => kept.replace(ticket, ''));
  }
}
