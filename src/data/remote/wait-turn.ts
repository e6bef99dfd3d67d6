import { create } from 'zustand';
import { MINUTE } from '@/domain/core/calendar';
import { pause, retryAfter, timeoutOr } from './waiting';

const PATIENCE = 30_000;
/** Time for a lecture hall to sign up at once. Only a request that can be stopped waits so long. */
const LONGEST_WAIT = 10 * MINUTE;

/** How many requests a busy server has told to wait. */
export const useWaitingTurn = create<number>(() => 0);

const waitAskedBy = ({ status, headers }: Response): number => (status === 503 ? retryAfter(headers) : 0);

/** Like `fetch`, but when our server says that it is busy and has done nothing, it waits and asks again, until `stop`. */
export async function fetchInTurn(url: RequestInfo | URL, options: RequestInit, stop?: AbortSignal): Promise<Response> {
  const send = (): Promise<Response> => fetch(url, { ...options, signal: options.signal ?? timeoutOr(stop, PATIENCE) });
  let response = await send();
  if (!waitAskedBy(response)) return response;

  useWaitingTurn.setState((count) => count + 1);
  try {
    const until = Date.now() + (stop ? LONGEST_WAIT : PATIENCE);
    for (;;) {
      // Spread out, so that a crowd does not come back at one instant.
      const wait = Math.round(waitAskedBy(response) * (1 + 2 * Math.random()));
      if (!wait || Date.now() + wait > until) return response;
      await pause(wait, stop);
      response = await send();
    }
  } finally {
    useWaitingTurn.setState((count) => count - 1);
  }
}
