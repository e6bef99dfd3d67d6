import { LIMITS, tooBig } from '@/domain/core/limits';
import { PICTURE_SIZES } from '@/domain/core/pictures';
import { refuseIfDiskFull } from '../support/disk';
import { present } from '../support/records';
import { waitInQueue } from '../support/request-queues';
import { blankMetadata, isJpeg } from './jpeg';
import { costProblem, isBeyondDecoder } from './measure';

const DAMAGED = 'This picture is damaged, or saved in a way that we cannot read. Save it again as an ordinary JPEG.';

/** A PNG or WebP may have transparent parts, which a JPEG would turn black. */
const SHRUNK = {
  photo: { contentType: 'image/jpeg', size: '512x512f', ending: '.jpg' },
  other: { contentType: 'image/png', size: '300x300f', ending: '.png' },
};
const shrunkFormOf = (bytes: number[]): (typeof SHRUNK)['photo'] => SHRUNK[isJpeg(bytes) ? 'photo' : 'other'];

/** Gives `work` the path of a temporary folder, which is created on first write and removed afterwards. */
export function inScratchFolder(work: (folder: string) => void): void {
  const folder = $filepath.join($os.tempDir(), `jamaa-${$security.randomString(12)}`);
  try {
    work(folder);
  } finally {
    $os.removeAll(folder);
  }
}

export function readAll(reader: io.ReadCloser): number[] {
  try {
    return toBytes(reader, LIMITS.pictureBytes);
  } finally {
    reader.close();
  }
}

/** Writes `name` and, if it decodes, a shrunk copy as `name-shrunk`. Making a thumbnail is the only decoder here. */
function decodes(app: core.App, bytes: number[], folder: string, name: string): boolean {
  let files: filesystem.System | undefined;
  let written = false;
  const { contentType, size } = shrunkFormOf(bytes);
  try {
    files = $filesystem.local(folder);
    // A thumbnail takes the type that its source is stored under.
    const writer = files.newWriter(name, { contentType } as blob.WriterOptions);
    writer.write(bytes);
    writer.close();
    written = true;
    files.createThumb(name, `${name}-shrunk`, size);
    return true;
  } catch (error) {
    // A full disk says nothing about the picture.
    refuseIfDiskFull(app, written ? 0 : bytes.length);
    if (!written) throw error;
    return false;
  } finally {
    files?.close();
  }
}

/**
 * Returns what is wrong with an uploaded picture, or else prepares it for storage: metadata is blanked, and `shrink`
 * reduces it to the size of a profile photo. `upload` then reads from `folder`.
 */
export function preparePicture(
  e: core.RequestEvent,
  upload: filesystem.File,
  folder: string,
  { shrink }: { shrink: boolean },
): string | undefined {
  function prepare(): string | undefined {
    const bytes = readAll(upload.reader.open());
    const problem = costProblem(bytes);
    if (problem) return problem;
    if (isJpeg(bytes)) blankMetadata(bytes);
    const name = $security.randomString(12);
    // A valid picture that Go cannot decode is accepted unless it must be shrunk. It is served with no thumbnails.
    if (!decodes(e.app, bytes, folder, name) && (shrink || !isBeyondDecoder(bytes))) return DAMAGED;

    const shrunk = shrink && upload.size > PICTURE_SIZES.full.bytes;
    const { reader, size } = present(
      $filesystem.fileFromPath($filepath.join(folder, shrunk ? `${name}-shrunk` : name)),
    );
    Object.assign(
      upload,
      { reader, size },
      shrunk && { name: upload.name.replace(/\.\w+$/, shrunkFormOf(bytes).ending) },
    );
    return undefined;
  }
  return tooBig('picture', upload.size, LIMITS.pictureBytes) ?? waitInQueue(e, 'pictures', '', prepare);
}
