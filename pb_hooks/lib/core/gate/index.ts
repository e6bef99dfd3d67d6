import { RATES } from '@/domain/core/rate-limits';
import { isStaff } from '../access/rights';
import { addressOfCaller, callerOf } from '../support/callers';
import { allowSlowTransfer, hurryReader, hurrySender, UNKNOWN_SIZE } from '../support/deadlines';
import { refuseCostlyQuery } from '../support/query-shape';
import { present } from '../support/records';
import { waitInLine } from '../support/request-lines';
import { enforceRate, limitsAreOn } from '../support/throttle';
import { nextNamingRates } from './address-rates';
import { withBodyReceived } from './body';
import { refuseLongHeaders } from './headers';

export { arrangeServer } from './server';

const COLLECTION = '/api/collections/{collection}';
const LIST = `GET ${COLLECTION}/records`;
const FILE = 'GET /api/files/{collection}/{recordId}/{filename}';
const RECORD_WRITES = [`POST ${COLLECTION}/records`, `PATCH ${COLLECTION}/records/{id}`];
const PASSWORD_ROUTES = [
  `POST ${COLLECTION}/auth-with-password`,
  `POST ${COLLECTION}/confirm-password-reset`,
  `POST ${COLLECTION}/confirm-email-change`,
  'POST /api/jamaa/account/delete',
];

/** From so many requests under way, a slow sender or reader is cut off early to make room. */
const CROWDED = 100;

/** PocketBase hashes a record's `password` before it looks at any rule. */
function mayHashPassword(e: core.RequestEvent, request: http.Request): boolean {
  if (!RECORD_WRITES.includes(request.pattern)) return PASSWORD_ROUTES.includes(request.pattern);
  try {
    return e.app.findCachedCollectionByNameOrId(request.pathValue('collection')).isAuth();
  } catch {
    return false;
  }
}

/** The dashboard downloads a backup by a plain link, with a superuser's token in its address. */
function downloadsBackup(e: core.RequestEvent, request: http.Request): boolean {
  if (request.pattern !== 'GET /api/backups/{key}') return false;
  try {
    return e.app.findAuthRecordByToken(present(request.url).query().get('token'), 'file').isSuperuser();
  } catch {
    return false;
  }
}

/** Runs the request once it has its turn, in the line for the costliest thing that it can do. */
function runInTurn(e: core.RequestEvent, request: http.Request, staff: boolean, crowded: boolean): void {
  const next = (): void => {
    if (crowded) hurryReader(e);
    nextNamingRates(e);
  };
  const expands = request.pattern.includes(COLLECTION) && present(request.url).query().get('expand') !== '';
  const isQuery = request.pattern === LIST || expands;
  if (request.pattern === FILE) require(`${__hooks}/bundle/photos.js`).prepareThumbnail(e);

  if (staff) {
    if (isQuery) waitInLine(e, 'staffLists', '', next);
    else next();
  } else if (mayHashPassword(e, request)) waitInLine(e, 'passwords', addressOfCaller(e), next);
  else if (isQuery) {
    enforceRate(e, RATES.list);
    waitInLine(e, 'lists', callerOf(e), next);
  } else waitInLine(e, 'work', '', next);
}

/** Stands before every route, PocketBase's own too, and bounds what a request can cost before any of it is done. */
export function guardRequest(e: core.RequestEvent): void {
  const request = present(e.request);
  const url = present(request.url);
  // The third party's build of PocketBase adds these routes.
  if (url.path.startsWith('/api/ow/')) throw new NotFoundError();
  refuseLongHeaders(request);
  if (url.rawQuery && !e.hasSuperuserAuth()) refuseCostlyQuery((name) => url.query().get(name));

  const isBackup = downloadsBackup(e, request);
  if (isBackup) allowSlowTransfer(e, UNKNOWN_SIZE);
  const staff = isBackup || isStaff(e);
  const receiveAndRun = (crowded: boolean): void => {
    if (crowded) hurrySender(e);
    withBodyReceived(e, staff, () => runInTurn(e, request, staff, crowded));
  };
  // The committee must get in however busy it is.
  if (staff || !limitsAreOn()) receiveAndRun(false);
  else waitInLine(e, 'requests', addressOfCaller(e), (others) => receiveAndRun(others >= CROWDED));
}
