import { diskIsFull } from '../support/disk';
import { findAnyRecord, present } from '../support/records';
import { waitInQueue } from '../support/request-queues';
import { costProblem } from './measure';
import { readAll } from './prepare';

/** PocketBase makes this size of every picture, besides those that its field lists. */
const DASHBOARD_SIZE = '100x100';

/** The storage folder of the requested picture. Undefined if PocketBase would not make a thumbnail of this size. */
function folderOfPicture(e: core.RequestEvent, name: string, size: string): string | undefined {
  const request = present(e.request);
  try {
    const record = findAnyRecord(e.app, request.pathValue('collection'), request.pathValue('recordId'));
    const field = record?.findFileFieldByFile(name);
    return field && [DASHBOARD_SIZE, ...field.thumbs].includes(size) ? record?.baseFilesPath() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes the requested thumbnail before PocketBase would, so that only one picture is decoded at a time. A stored
 * picture that is too costly to decode is served as it is.
 */
export function prepareThumbnail(e: core.RequestEvent): void {
  const request = present(e.request);
  const url = present(request.url);
  const query = url.query();
  const [name, size] = [request.pathValue('filename'), query.get('thumb')];
  const folder = size && folderOfPicture(e, name, size);
  if (!folder) return;

  const [original, thumbnail] = [`${folder}/${name}`, `${folder}/thumbs_${name}/${size}_${name}`];
  const files = e.app.newFilesystem();
  function make(): boolean {
    try {
      // An earlier request in the queue may have made it.
      if (files.exists(thumbnail)) return true;
      if (!files.attributes(original).contentType.startsWith('image/')) return false;
      if (costProblem(readAll(files.getReader(original)))) return false;
      files.createThumb(original, thumbnail, size);
      return true;
    } catch {
      return false;
    }
  }
  try {
    if (files.exists(thumbnail)) return;
    // A failure is remembered until the next start, so that repeated requests cost nothing.
    const failed = `jamaa.noThumbnail ${original}`;
    if (!e.app.store().has(failed) && waitInQueue(e, 'pictures', '', make)) return;
    if (!e.app.store().has(failed) && !diskIsFull(e.app)) e.app.store().set(failed, true);
    query.del('thumb');
    url.rawQuery = query.encode();
  } finally {
    files.close();
  }
}
