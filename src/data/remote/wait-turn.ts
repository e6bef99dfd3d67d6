import { create } from 'zustand';
import { MINUTE } from '@/domain/core/calendar';

const PATIENCE = 30_000;
/** Time for a lecture hall to sign up at once. Only a request that can be stopped waits so long. */
const LONGEST_WAIT = 10 * MINUTE;

/** How many requests a busy server has told to wait. */
export const useWaitingTurn = create<number>(() => 0);

const secondsToWait = (response: Response): number =>
  response.status === 503 ? Number(response.headers.get('Retry-After')) : 0;

/** Aborts after `milliseconds`, or at once with `stop`. `AbortSignal.any` is newer than the oldest Chrome that we serve. */
function timeoutOr(stop: AbortSignal | undefined, milliseconds: number): AbortSignal {
  stop?.throwIfAborted();
  const control = new AbortController();
  for (const signal of [AbortSignal.timeout(milliseconds), stop])
    signal?.addEventListener('abort', () => control.abort());
  return control.signal;
}

/** Like `fetch`, but when our server says that it is busy and has done nothing, it waits and asks again, until `stop`. */
export async function fetchInTurn(url: RequestInfo | URL, options: RequestInit, stop?: AbortSignal): Promise<Response> {
  const send = (): Promise<Response> => fetch(url, { ...options, signal: options.signal ?? timeoutOr(stop, PATIENCE) });
  let response = await send();
  if (!secondsToWait(response)) return response;

  useWaitingTurn.setState((count) => count + 1);
  try {
    const until = Date.now() + (stop ? LONGEST_WAIT : PATIENCE);
    for (;;) {
      // Spread out, so that a crowd does not come back at one instant.
      const pause = Math.round(secondsToWait(response) * 1000 * (1 + 2 * Math.random()));
      if (!pause || Date.now() + pause > until) return response;
      await new Promise((resolve) => timeoutOr(stop, pause).addEventListener('abort', resolve));
      response = await send();
    }
  } finally {
    useWaitingTurn.setState((count) => count - 1);
  }
}
