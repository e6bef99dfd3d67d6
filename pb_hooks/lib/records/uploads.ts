import { present } from '../support/records';
import { requestEventOf } from '../support/requests';

/** A WebP's thumbnail is a PNG, which can weigh ten times the picture that it was made from. */
function preferLighterOriginal(e: core.FileDownloadRequestEvent): void {
  const name = present(requestEventOf(e).request).pathValue('filename');
  const original = `${present(e.record).baseFilesPath()}/${name}`;
  if (!name.endsWith('.webp') || e.servedPath === original) return;
  const files = e.app.newFilesystem();
  try {
    if (files.attributes(original).size >= files.attributes(e.servedPath).size) return;
    e.servedPath = original;
    e.servedName = name;
  } finally {
    files.close();
  }
}

export function serveUpload(e: core.FileDownloadRequestEvent): void {
  // The browser's own cache would outlive a sign-out. The app keeps protected files in one that it can empty.
  if (e.fileField?.protected) requestEventOf(e).response.header().set('Cache-Control', 'private, no-store');
  preferLighterOriginal(e);
  e.next();
}
