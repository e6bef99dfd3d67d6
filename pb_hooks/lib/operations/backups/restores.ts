// How a start tells that the data was restored, by whatever means. The same time is written to the database and to a file
// that no backup holds, and is renewed after every backup. So a restored database is behind that file, or lacks it.
import { OWN_FOLDER } from '@/domain/operations/operator';
import { alertOfficers } from '../../core/access/alert-officers';
import { audit } from '../../core/audit/write';
import { endCopiedLinks } from '../../core/mail/password-link';
import { readNote, writeNote } from '../../core/support/notes';
import { readSettings } from '../../core/support/settings';
import { describeDonationChange, donationAccountOf } from '../../settings/describe-changes';

const NOTE = 'mark';

interface Mark {
  at: number;
  /** The donation number that was public then, to compare with the one that a restore brings back. */
  donation: string;
}

const folderOf = (app: core.App): string => $filepath.join(app.dataDir(), OWN_FOLDER);
const fileOf = (app: core.App): string => $filepath.join(folderOf(app), 'mark.json');

function readMark(app: core.App): Mark | undefined {
  try {
    return JSON.parse(toString($os.readFile(fileOf(app))));
  } catch {
    return undefined;
  }
}

/** With neither a file nor a note, this is a first start, or the first of this version. */
function wasRestored(app: core.App): boolean {
  const [mark, noted] = [readMark(app), Number(readNote(app, NOTE))];
  return mark ? noted < mark.at : noted > 0;
}

/** A full disk must stop neither a start nor a backup. The order of the steps keeps a failure from looking like a restore. */
function tryWriting(app: core.App, write: () => void): void {
  try {
    write();
  } catch (error) {
    app.logger().error('The mark that tells of a restore could not be written', 'error', String(error));
  }
}

function writeMark(app: core.App): void {
  const last = readMark(app);
  const mark = { at: Math.max(Date.now(), (last?.at ?? 0) + 1), donation: donationAccountOf(readSettings(app)) };
  // Renamed into place, so that it is never half written.
  function writeFile(at: number): void {
    $os.mkdirAll(folderOf(app), 0o700 as never);
    $os.writeFile(`${fileOf(app)}.new`, JSON.stringify({ ...mark, at }), 0o600 as never);
    $os.rename(`${fileOf(app)}.new`, fileOf(app));
  }
  // A note with no file would look like a restore.
  if (!last) writeFile(0);
  writeNote(app, NOTE, String(mark.at));
  writeFile(mark.at);
}

/** Call it after a backup, and after a change of the donation number. It never hides a restore that is still untold. */
export function renewMark(app: core.App): void {
  tryWriting(app, () => wasRestored(app) || writeMark(app));
}

function tellOfRestore(app: core.App): void {
  const [was, donation] = [readMark(app)?.donation, donationAccountOf(readSettings(app))];
  const change = was !== undefined && was !== donation && describeDonationChange(was, donation);
  const what = `Restored a backup, in which the donation number is ${donation}`;
  audit(app, { by: 'whoever looks after the server' }, ['restore', what]);
  if (change) audit(app, { by: 'the restore of a backup' }, change);
  const letter = {
    subject: 'The server was restored from a backup',
    paragraphs: [
      `${change ? `The restore changed the donation number from ${was} to` : 'The donation number is'} ${donation}.`,
      'What officers did after that backup is undone, including changes of role and deletions.',
    ],
    action: { label: 'Check the settings', path: '/admin/settings' },
    footnote: 'Everyone who can change the settings gets this message.',
  };
  alertOfficers(app, 'settings.manage', letter, { body: letter.paragraphs[0] ?? '', tag: 'restore' });
}

/** At each start. */
export function noticeRestore(app: core.App): void {
  tryWriting(app, () => {
    if (wasRestored(app))
      app.runInTransaction((tx) => {
        // The backup does not know which links were used or withdrawn after it.
        endCopiedLinks(tx);
        tellOfRestore(tx);
      });
    writeMark(app);
  });
}
