import { withBackupFiles } from '../../core/support/backups';

/** The length of a zip's end-of-central-directory record, which gives the directory's offset and size. */
const END_RECORD = 22;
const END_SIGNATURE = 0x06054b50;
/** Past 4 GB or 65,535 files, that record holds these markers, and a ZIP64 record has the real figures. */
const ZIP64_COUNT = 0xffff;
const ZIP64_SIZE = 0xffffffff;
const FROM_END = 2;
const TRIES = 3;

function isWholeZip(reader: blob.Reader): boolean {
  const size = reader.size();
  if (size < END_RECORD) return false;
  reader.seek(-END_RECORD, FROM_END);
  const end = new DataView(Uint8Array.from(toBytes(reader, END_RECORD)).buffer);
  if (end.byteLength < END_RECORD || end.getUint32(0, true) !== END_SIGNATURE) return false;
  const [files, tableLength, tableAt] = [end.getUint16(10, true), end.getUint32(12, true), end.getUint32(16, true)];
  return files === ZIP64_COUNT || tableAt === ZIP64_SIZE || tableAt + tableLength + END_RECORD === size;
}

function problemWith(app: core.App, name: string): string | undefined {
  try {
    return withBackupFiles(app, (files) => {
      const reader = files.getReader(name);
      try {
        return isWholeZip(reader)
          ? undefined
          : `It was sent, but what is there is incomplete (${reader.size()} bytes).`;
      } finally {
        reader.close();
      }
    });
  } catch (error) {
    const { message } = error as Error;
    if (/resource not found/.test(message)) return 'It was sent, but is not there.';
    if (!/\b403 /.test(message)) return `It was sent, but could not be read back: ${message}`;
    app.logger().warn('A backup was not checked, because the bucket’s key may not read it', 'name', name);
    return undefined;
  }
}

/** A bucket may answer 200 with an error in the body, which PocketBase takes for success. So the file is read back. */
export function checkStored(app: core.App, name: string): void {
  let problem = problemWith(app, name);
  // Some services show a new object a moment late.
  for (let tries = 1; problem && tries < TRIES; tries++) {
    sleep(tries * 200);
    problem = problemWith(app, name);
  }
  if (problem) throw new Error(problem);
}
