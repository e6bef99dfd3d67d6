import { diskIsFull } from '../support/disk';
import { findAnyRecord, present } from '../support/records';
import { waitInLine } from '../support/request-lines';
import { costProblem } from './measure';
import { readAll } from './prepare';

/** PocketBase makes this size of every picture, besides those that its field lists. */
const DASHBOARD_SIZE = '100x100';

/** Where the picture that a request asks a thumbnail of is stored, if PocketBase would make one. */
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
 * Makes the thumbnail that a request asks for before PocketBase would, so that one picture is decoded at a time. A
 * picture that is too costly, stored before uploads were measured, is served as it is.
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
      // Whoever was ahead in the line may have made it.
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
    // Noted until the next start, so that asking again and again costs nothing.
    const failed = `jamaa.noThumbnail ${original}`;
    if (!e.app.store().has(failed) && waitInLine(e, 'pictures', '', make)) return;
    if (!e.app.store().has(failed) && !diskIsFull(e.app)) e.app.store().set(failed, true);
    query.del('thumb');
    url.rawQuery = query.encode();
  } finally {
    files.close();
  }
}
