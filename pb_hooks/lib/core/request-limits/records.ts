import { LIMITS, tooBig } from '@/domain/core/limits';
import { inScratchFolder, preparePicture } from '../photos/prepare';
import { refuseIfDiskFull } from '../support/disk';
import { present, rejectProblems } from '../support/records';
import { requestEventOf } from '../support/requests';
import { countGuess, enforceStorageRate, guessedAccount } from '../support/throttle';

interface Upload {
  field: string;
  file: filesystem.File;
  isPicture: boolean;
}

/** Refuses by size alone, before any file is opened. */
function uploadsOf(record: core.Record): Upload[] {
  return Array.from(record.collection().fields)
    .filter((field) => field.type() === 'file')
    .flatMap((fileField) => {
      const field = fileField.getName();
      const files = Array.from(record.getUnsavedFiles(field), present);
      const types = Array.from((fileField as core.FileField).mimeTypes);
      // A field added in the dashboard may take other files beside pictures. Its pictures are checked when a thumbnail is made.
      const isPicture = types.length > 0 && types.every((type) => /^image\/(jpeg|png|webp)$/.test(type));
      const [what, most] = isPicture
        ? ['picture', LIMITS.pictureBytes]
        : [types.join() === 'application/pdf' ? 'PDF' : 'file', LIMITS.pdfBytes];
      rejectProblems({ [field]: tooBig(what, Math.max(0, ...files.map(({ size }) => size)), most) });
      // If there are too many files, leave them unopened: PocketBase's validation will refuse the record.
      if (files.length > Math.max(1, (fileField as core.FileField).maxSelect)) return [];
      return files.map((file) => ({ field, file, isPicture }));
    });
}

function save(e: core.RecordRequestEvent, uploads: Upload[]): void {
  const record = present(e.record);
  const guessing = record.collection().isAuth() && e.requestInfo().body.oldPassword;
  const wasRight = guessing
    ? countGuess(requestEventOf(e), guessedAccount(record.collection().name, record.original().email()))
    : undefined;
  try {
    e.next();
  } catch (error) {
    // The disk check writes as many bytes as it is given, so a visitor's failed upload does not count.
    refuseIfDiskFull(e.app, e.auth ? uploads.reduce((sum, { file }) => sum + file.size, 0) : 0);
    throw error;
  }
  wasRight?.();
}

/** For every record that is created or updated through PocketBase's API, once its rule has let the caller in. */
export function limitRecordRequest(e: core.RecordRequestEvent): void {
  const request = requestEventOf(e);
  const record = present(e.record);
  const uploads = uploadsOf(record);
  // Google's sign-up makes its record through a request of its own.
  const fromGoogle = e.requestInfo().context === 'oauth2';
  if (!fromGoogle) enforceStorageRate(request);
  inScratchFolder((folder) => {
    for (const { field, file } of uploads.filter(({ isPicture }) => isPicture)) {
      const problem = preparePicture(request, file, folder, { shrink: record.collection().isAuth() });
      // The member did not choose Google's picture, so a bad one is dropped and the sign-up goes on.
      if (problem && fromGoogle) record.set(field, '');
      else rejectProblems({ [field]: problem });
    }
    save(e, uploads);
  });
}
