import { LINES, type Line, type LineName, LONGEST_WAIT } from '@/domain/core/request-lines';

// A line is one text in the server's memory, which every engine can read: its tickets, oldest first. Each has the same
// width, so that hundreds of waiting requests find their places without parsing it.
const NEVER = '9'.repeat(13);
const ticketOf = (id: string, owner: string, ends: number | string): string => `[${id}${owner}${ends}]`;
const ownerOf = (caller: string): string => `<${$security.md5(caller).slice(0, 8)}>`;
const WIDTH = 33;

/** Without those who are being served and have had their `turn`. */
function withoutExpired(tickets: string, { atOnce, turn }: Line): string {
  if (!turn) return tickets;
  const now = Date.now();
  const served = tickets
    .slice(0, atOnce * WIDTH)
    .replace(/\[.{18}(\d+)\]/g, (ticket, ends) => (ends < now ? '' : ticket));
  return served + tickets.slice(atOnce * WIDTH);
}

/** 503 says that nothing was done, so the same request can safely be sent again. */
function putOff(e: core.RequestEvent, { busy }: Line): never {
  e.response.header().set('Retry-After', '5');
  throw new ApiError(503, busy);
}

/**
 * Runs `work` in its turn, and tells it how many were ahead on arrival. A waiting request holds a JavaScript engine of
 * over half a megabyte, so whoever finds the line full is told to come back. `caller` is for a line that has a `share`.
 */
export function waitInLine<Result>(
  e: core.RequestEvent,
  name: LineName,
  caller: string,
  work: (ahead: number) => Result,
): Result {
  const line: Line = LINES[name];
  const { atOnce, waiting, share = Infinity, turn, longestWait = LONGEST_WAIT } = line;
  const [store, key] = [e.app.store(), `jamaa.line ${name}`];
  const [id, owner] = [$security.pseudorandomString(8), ownerOf(caller)];
  let ticket = ticketOf(id, owner, NEVER);
  let place = -1;

  /** Changes the line in one step, so that requests at once cannot slip past each other. */
  const change = (edit: (tickets: string) => string): void => store.setFunc(key, (kept) => edit(kept ?? ''));
  /** Finds the ticket's place, and starts its clock if that is its turn. */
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

  // A look first: a change locks the whole store, and a crowd would pile up behind that lock, each with its engine.
  if (isFull(store.get(key) ?? '')) putOff(e, line);
  change((kept) => {
    const tickets = kept.length < atOnce * WIDTH ? kept : withoutExpired(kept, line);
    return isFull(tickets) ? tickets : advance(tickets + ticket);
  });
  if (place < 0) putOff(e, line);
  try {
    const [ahead, until] = [place, Date.now() + longestWait];
    while (place >= atOnce) {
      if (Date.now() > until && waiting < Infinity) putOff(e, line);
      // Those further back look less often, and only the first of them looks for turns that are over.
      sleep(Math.min(5 * (place - atOnce + 1), 1000));
      place = store.get(key).indexOf(ticket) / WIDTH;
      if (place <= atOnce) change((kept) => advance(withoutExpired(kept, line)));
    }
    return work(ahead);
  } finally {
    change((kept) => kept.replace(ticket, ''));
  }
}
