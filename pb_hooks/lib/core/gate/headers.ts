/** Go refuses what passes its own ceiling before any of our code runs, and without a word. So ours is lower. */
export const HEADER_BYTES = { ours: 32 * 1024, go: 64 * 1024 };

export function refuseLongHeaders({ requestURI, header }: http.Request): void {
  // Go's headers cannot be listed from here. As JSON they are within a few bytes a line of their real size.
  if (requestURI.length + toString(header).length <= HEADER_BYTES.ours) return;
  throw new ApiError(431, `A request’s address and headers can be at most ${HEADER_BYTES.ours / 1024} kB.`);
}
