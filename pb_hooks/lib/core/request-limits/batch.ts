import { refuseLongPassword } from '../support/long-password';
import { refuseCostlyQuery, refuseRevealing } from '../support/query-shape';
import { present } from '../support/records';

/** Every value that an address gives for an option. The engine has no `URL`. */
function optionIn(address: string, name: string): string {
  const pairs = address.slice(address.indexOf('?') + 1).split(/[&#]/);
  try {
    const decoded = pairs.map((pair) => decodeURIComponent(pair.replace(/\+/g, ' ')));
    return decoded.flatMap((pair) => (pair.startsWith(`${name}=`) ? [pair.slice(name.length + 1)] : [])).join();
  } catch {
    throw new BadRequestError('An address in this batch has a % that encodes nothing.');
  }
}

/** The batch API is off unless a superuser switches it on. The gate sees only the outer request, not those inside. */
export function limitBatch(e: core.BatchRequestEvent): void {
  if (!e.hasSuperuserAuth())
    for (const inner of e.batch) refuseRevealing(refuseCostlyQuery((name) => optionIn(present(inner).url, name)));
  for (const inner of e.batch) refuseLongPassword(present(inner).body);
  e.next();
}
