/** How long the server asks to be left alone, in milliseconds. It is 0 if the server does not say. */
export const retryAfter = (headers: Headers): number => Number(headers.get('Retry-After')) * 1000 || 0;

/** Aborts after `milliseconds`, or at once with `stop`. `AbortSignal.any` is newer than the oldest Chrome that we serve. */
function timeoutOr(stop: AbortSignal | undefined, milliseconds: number): AbortSignal {
  stop?.throwIfAborted();
  const control = new AbortController();
  const abort = (): void => control.abort();
  setTimeout(abort, milliseconds);
  // `stop` outlives many tries, so the listener goes when this signal has aborted.
  stop?.addEventListener('abort', abort, { signal: control.signal });
  return control.signal;
}

/** Ends early with `stop`. */
export function pause(milliseconds: number, stop: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve) => timeoutOr(stop, milliseconds).addEventListener('abort', resolve));
}
