import { PICTURE_SIZES, THUMBNAILS } from '@/domain/core/pictures';
import { groupOf, isInGroup } from '../access/groups';
import { addressOfCaller } from '../support/callers';
import { allowSlowTransfer, LARGE_TRANSFER } from '../support/deadlines';
import { present } from '../support/records';
import { waitInQueue } from '../support/request-queues';
import { requestEventOf, urlOf } from '../support/requests';

/** The longest sides to try in turn. Below the last, a picture is too blurred to be worth the saving. */
const STEPS = { small: [400, 360, 320, 280, 240], full: [1280, 1080, 900, 760, 640] };

const PNG_COLOUR_TYPE_AT = 25;
const OPAQUE = 2;

/**
 * A thumbnail takes the type that its source is stored under, so a PNG that is stored as a JPEG gives JPEGs.
 * One with see-through parts, such as a logo, stays as it is, because they would turn black.
 */
function asJpegSource(files: filesystem.System, key: string): string {
  const copy = `${key}_opaque`;
  if (files.exists(copy)) return copy;
  const reader = files.getReader(key);
  try {
    if (reader.contentType() !== 'image/png' || toBytes(reader, 32)[PNG_COLOUR_TYPE_AT] !== OPAQUE) return key;
    reader.seek(0, 0);
    const writer = files.newWriter(copy, { contentType: 'image/jpeg' } as blob.WriterOptions);
    writer.readFrom(reader);
    writer.close();
    return copy;
  } finally {
    reader.close();
  }
}

/** Returns false if it could not be made. The heavier thumbnail will do then. */
function makeStep(app: core.App, files: filesystem.System, thumbnail: string, key: string, pixels: number): boolean {
  try {
    // An earlier request in the queue may have made it.
    if (!files.exists(key)) files.createThumb(asJpegSource(files, thumbnail), key, `${pixels}x${pixels}f`);
    return true;
  } catch (error) {
    app.logger().warn('A thumbnail could not be made lighter', 'error', String(error));
    return false;
  }
}

/**
 * PocketBase hardly compresses a thumbnail and has no setting for it, so a detailed picture is scaled down in steps
 * until it fits its byte budget. Each step is made once and stored beside the thumbnail, where PocketBase deletes it
 * with the picture.
 */
function withinBudget(
  e: core.RequestEvent,
  files: filesystem.System,
  thumbnail: string,
  size: keyof typeof STEPS,
): string {
  const fits = (key: string): boolean => files.attributes(key).size <= PICTURE_SIZES[size].bytes;
  let key = thumbnail;
  for (const pixels of STEPS[size]) {
    if (fits(key)) break;
    const step = `${thumbnail}_${pixels}`;
    if (!files.exists(step) && !waitInQueue(e, 'pictures', '', () => makeStep(e.app, files, thumbnail, step, pixels)))
      break;
    key = step;
  }
  return key;
}

function lightenThumbnail(e: core.FileDownloadRequestEvent): void {
  const name = present(requestEventOf(e).request).pathValue('filename');
  const original = `${present(e.record).baseFilesPath()}/${name}`;
  if (e.servedPath === original) return;
  const size = (['small', 'full'] as const).find((known) => e.servedName === `${THUMBNAILS[known]}_${name}`);
  const files = e.app.newFilesystem();
  try {
    const { size: originalBytes } = files.attributes(original);
    const originalFits = size && originalBytes <= PICTURE_SIZES[size].bytes;
    if (size && !originalFits) e.servedPath = withinBudget(requestEventOf(e), files, e.servedPath, size);
    // A picture that came well compressed can weigh a tenth of its own thumbnail.
    if (originalBytes >= files.attributes(e.servedPath).size) return;
    e.servedPath = original;
    e.servedName = name;
  } finally {
    files.close();
  }
}

function sizeOf(app: core.App, key: string): number {
  const files = app.newFilesystem();
  try {
    return files.exists(key) ? files.attributes(key).size : 0;
  } finally {
    files.close();
  }
}

/** Whose file token is in the address, or else whose token is in the header. */
function downloaderOf(e: core.FileDownloadRequestEvent): core.Record | undefined {
  try {
    return e.app.findAuthRecordByToken(urlOf(requestEventOf(e)).query().get('token'), 'file');
  } catch {
    return e.auth;
  }
}

export function serveUpload(e: core.FileDownloadRequestEvent): void {
  // PocketBase protects all of a field's files or none, and those of other records must stay public.
  const group = groupOf(e.app, present(e.record));
  if (group && !isInGroup({ auth: downloaderOf(e) }, group)) throw new NotFoundError();
  // The browser's own cache would outlive a sign-out. The app keeps protected files in one that it can empty.
  if (group || e.fileField?.protected) requestEventOf(e).response.header().set('Cache-Control', 'private, no-store');
  lightenThumbnail(e);
  const bytes = sizeOf(e.app, e.servedPath);
  if (bytes <= LARGE_TRANSFER) {
    e.next();
    return;
  }
  const request = requestEventOf(e);
  waitInQueue(request, 'downloads', addressOfCaller(request), () => {
    allowSlowTransfer(request, bytes);
    e.next();
  });
}
