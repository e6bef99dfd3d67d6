import { MINUTE } from '@/domain/core/calendar';

/** A hook has no thread of its own to work on, but PocketBase's route for running a cron job starts one and returns. */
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

/** True for one caller, and then for no other until `pause` has passed or the key is removed from the store. */
export function takeTurn(app: core.App, key: string, pause: number): boolean {
  let ours = false;
  app.store().setFunc(key, (notBefore: number | undefined) => {
    ours = Date.now() >= (notBefore ?? 0);
    return ours ? Date.now() + pause : notBefore;
  });
  return ours;
}
