/**
 * Go refuses headers over its limit before our code runs, with no explanation. Ours is lower, so that we can give one.
 */
export const HEADER_BYTES = { ours: 32 * 1024, go: 64 * 1024 };

export function refuseLongHeaders({ requestURI, header }: http.Request): void {
  // Go's header map cannot be iterated from here. Its JSON is within a few bytes a header of the real size.
  if (requestURI.length + toString(header).length <= HEADER_BYTES.ours) return;
  throw new ApiError(431, `A request’s address and headers can be at most ${HEADER_BYTES.ours / 1024} kB.`);
}
