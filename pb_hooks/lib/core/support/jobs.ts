import { MINUTE } from '@/domain/core/calendar';

/** Runs a cron job in the background. A hook cannot start a thread, but PocketBase's route for running a job does. */
export function runJobSoon(app: core.App, job: string): void {
  const address = $os.getenv('JAMAA_LISTENING_AT');
  if (!address) return;
  try {
    const token = app.findFirstRecordByFilter('_superusers', 'id != ""').newStaticAuthToken((MINUTE * 1e6) as never);
    $http.send({ method: 'POST', url: `${address}/api/crons/${job}`, headers: { Authorization: token }, timeout: 1 });
  } catch (error) {
    app.logger().warn(`${job} waits for the next minute`, 'error', String(error));
  }
}

/** An in-memory lock. Returns true if the caller got it, and it then lasts `pause` ms or until `key` is removed. */
export function tryLock(app: core.App, key: string, pause: number): boolean {
  let ours = false;
  app.store().setFunc(key, (notBefore: number | undefined) => {
    ours = Date.now() >= (notBefore ?? 0);
    return ours ? Date.now() + pause : notBefore;
  });
  return ours;
}
