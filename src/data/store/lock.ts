const queues = new Map<string, Promise<unknown>>();

/** One at a time across tabs and the worker. On plain http there are no Web Locks, so only within this page. */
export function withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  if (navigator.locks) return navigator.locks.request(`jamaa.${name}`, work) as Promise<Result>;
  const turn = (queues.get(name) ?? Promise.resolve()).then(work, work);
  queues.set(name, turn);
  return turn;
}
