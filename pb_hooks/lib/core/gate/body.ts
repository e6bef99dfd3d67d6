import { BODY_LIMITS, formatBytes } from '@/domain/core/limits';
import { callerOf } from '../support/callers';
import { allowSlowTransfer, LARGE_TRANSFER } from '../support/deadlines';
import { refuseIfDiskFull } from '../support/disk';
import { present } from '../support/records';
import { waitInQueue } from '../support/request-queues';

/** More of a body than this is kept on disk while it is read. PocketBase would hold 16 MB in memory, twice. */
const IN_MEMORY = 256 * 1024;

const CUT_SHORT = 'The request could not be read. It may have been cut short.';

interface Limits {
  /** Bytes of everything but files. It is low because parsed JSON takes 30 times its size in memory. */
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

/** Reading the body here does not use it up: PocketBase rewinds it for the next reader. */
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
  // Caps a body that has no Content-Length. Called with a bare event, this middleware only wraps the body.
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
  if (bytes > LARGE_TRANSFER) waitInQueue(e, staff ? 'staffUploads' : 'uploads', callerOf(e), receiveAndWork);
  else receiveAndWork();
}

/** Reads the whole body, within the sender's size limits, before `work` parses it or waits in a queue. */
export function withBodyReceived(e: core.RequestEvent, staff: boolean, work: () => void): void {
  const request = present(e.request);
  Object.assign(request.body, { maxMemory: IN_MEMORY });
  if (request.contentLength === 0) work();
  else if (e.hasSuperuserAuth() && !request.pattern.includes('/records')) {
    // A superuser's upload, such as a backup or a whole schema. Only PocketBase's own size limits apply.
    allowSlowTransfer(e, request.contentLength);
    work();
  } else if (request.header.get('Content-Type').startsWith('multipart/form-data')) {
    withFormReceived(e, staff, limitsFor(e, staff), work);
  } else {
    receiveText(request, limitsFor(e, staff));
    work();
  }
}
