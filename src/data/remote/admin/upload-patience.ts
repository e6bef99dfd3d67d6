const STALLED = 45_000;
/** What the phone's and a proxy's buffers can hold. */
const BUFFERED_BYTES = 6 * 1024 * 1024;
/** 20 kB a second. */
const SLOWEST_BYTES_PER_MS = 20;

/**
 * How long an upload may be silent once `sent` bytes have gone. A browser counts bytes as gone when it has handed
 * them to the system, so a slow line works through megabytes more with no progress event.
 */
export function uploadPatience(sent: number): number {
  return STALLED + Math.min(sent, BUFFERED_BYTES) / SLOWEST_BYTES_PER_MS;
}
