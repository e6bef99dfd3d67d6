import { BODY_LIMITS, formatBytes } from '@/domain/core/limits';
import { callerOf } from '../support/callers';
import { allowSlowTransfer, LARGE_TRANSFER } from '../support/deadlines';
import { refuseIfDiskFull } from '../support/disk';
import { present } from '../support/records';
import { waitInLine } from '../support/request-lines';

/** More of a body than this is kept on disk while it is read. PocketBase would hold 16 MB in memory, twice. */
const IN_MEMORY = 256 * 1024;

const CUT_SHORT = 'The request could not be read. It may have been cut short.';

interface Limits {
  /** All but the files. Parsed JSON takes 30 times its size. */
  text: number;
  whole: number;
}

function limitsFor(e: core.RequestEvent, staff: boolean): Limits {
  if (staff) return { text: BODY_LIMITS.staffText, whole: BODY_LIMITS.staffForm };
  const isOurs = present(e.request).pattern.includes('/api/jamaa/');
  return {
    text: isOurs ? BODY_LIMITS.writeText : BODY_LIMITS.memberText,
    whole: e.auth ? BODY_LIMITS.memberForm : BODY_LIMITS.visitorForm,
  };
}

function refuseText({ text }: Limits): never {
  throw new ApiError(413, `This request can have at most ${formatBytes(text)} of text.`);
}

function refuseForm(e: core.RequestEvent, { whole }: Limits): never {
  const who = e.auth ? 'This request' : 'Without signing in, a request';
  throw new ApiError(413, `${who} can be at most ${formatBytes(whole)}, with its files.`);
}

/** Having read to its end, PocketBase's body starts again for whoever reads next. */
function receiveText(request: http.Request, limits: Limits): void {
  if (request.contentLength > limits.text) refuseText(limits);
  let bytes: number;
  try {
    bytes = toBytes(request.body, limits.text + 1).length;
  } catch {
    throw new BadRequestError(CUT_SHORT);
  }
  if (bytes > limits.text) refuseText(limits);
}

function receiveForm(e: core.RequestEvent, request: http.Request, limits: Limits): void {
  // For a body with no stated length. Given an event of its own, PocketBase's middleware only wraps the body.
  present($apis.bodyLimit(limits.whole)).func({ request } as core.RequestEvent);
  try {
    request.parseMultipartForm(IN_MEMORY);
  } catch (error) {
    const cause = String(error);
    if (cause.includes('entity too large')) refuseForm(e, limits);
    if (cause.includes('message too large')) refuseText(limits);
    if (e.auth) refuseIfDiskFull(e.app);
    throw new BadRequestError(CUT_SHORT);
  }
  const fields = Object.values<string[]>(present(request.multipartForm).value);
  const text = fields.flatMap((values) => Array.from(values)).reduce((sum, value) => sum + value.length, 0);
  if (text > limits.text) refuseText(limits);
}

function withFormReceived(e: core.RequestEvent, staff: boolean, limits: Limits, work: () => void): void {
  const request = present(e.request);
  if (request.contentLength > limits.whole) refuseForm(e, limits);
  const bytes = request.contentLength < 0 ? limits.whole : request.contentLength;
  function receiveAndWork(): void {
    if (bytes > LARGE_TRANSFER) allowSlowTransfer(e, bytes);
    try {
      receiveForm(e, request, limits);
      work();
    } finally {
      request.multipartForm?.removeAll();
    }
  }
  if (bytes > LARGE_TRANSFER) waitInLine(e, staff ? 'staffUploads' : 'uploads', callerOf(e), receiveAndWork);
  else receiveAndWork();
}

/** Reads the whole body, within its sender's limits, before `work` may parse it or wait in a line. */
export function withBodyReceived(e: core.RequestEvent, staff: boolean, work: () => void): void {
  const request = present(e.request);
  Object.assign(request.body, { maxMemory: IN_MEMORY });
  if (request.contentLength === 0) work();
  else if (e.hasSuperuserAuth() && !request.pattern.includes('/records')) {
    // Such as a backup or a whole schema, under PocketBase's own limits.
    allowSlowTransfer(e, request.contentLength);
    work();
  } else if (request.header.get('Content-Type').startsWith('multipart/form-data')) {
    withFormReceived(e, staff, limitsFor(e, staff), work);
  } else {
    receiveText(request, limitsFor(e, staff));
    work();
  }
}
