import type { Message } from '@/domain/core/mail';
import { recipientsOf, toEml } from './eml';

/** Prefix of an in-memory index of mail files by address, so that deleting many members reads the folder only once. */
const FILES_OF = 'jamaa.mail.files ';
const FOLDER_WAS_READ = 'jamaa.mail.folderWasRead';
/** About 5 MB. Anyone can cause mail, so the folder must not grow for ever. */
const MOST_FILES = 1000;

const inFolder = (app: core.App, name = ''): string => $filepath.join(app.dataDir(), 'mail', name);
const keyOf = (address: string): string => FILES_OF + address.toLowerCase();

function noteFile(app: core.App, name: string, eml: string): void {
  for (const address of recipientsOf(eml)) {
    app.store().setFunc(keyOf(address), (names: string | undefined) => (names ? `${names}/${name}` : name));
  }
}

export function writeMailFile(app: core.App, message: Message): void {
  const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${$security.randomString(6)}.eml`;
  const eml = toEml(message);
  $os.mkdirAll(inFolder(app), 0o700 as never);
  noteFile(app, name, eml);
  $os.writeFile(inFolder(app, name), eml, 0o600 as never);
}

function removeFile(app: core.App, path: string): void {
  for (const key of recipientsOf(toString($os.readFile(path))).map(keyOf)) {
    const names: string = app.store().get(key) ?? '';
    const others = names.split('/').filter((name) => name !== $filepath.base(path));
    if (others[0]) app.store().set(key, others.join('/'));
    else app.store().remove(key);
  }
  $os.removeAll(path);
}

/** Removes the oldest files: names begin with the time, and are listed in order. */
export function trimMailFolder(app: core.App): void {
  const paths = $filepath.glob(inFolder(app, '*.eml'));
  for (const path of paths.slice(0, Math.max(0, paths.length - MOST_FILES))) removeFile(app, path);
}

function noteEarlierFiles(app: core.App): void {
  if (!$os.readDir(app.dataDir()).some((entry) => entry.name() === 'mail')) return;
  for (const entry of $os.readDir(inFolder(app))) {
    const name = entry.name();
    if (name.endsWith('.eml')) noteFile(app, name, toString($os.readFile(inFolder(app, name))));
  }
}

export function removeMailFilesTo(app: core.App, address: string): void {
  const store = app.store();
  if (!store.has(FOLDER_WAS_READ)) {
    noteEarlierFiles(app);
    store.set(FOLDER_WAS_READ, true);
  }
  const names: string | undefined = store.get(keyOf(address));
  if (!names) return;
  for (const name of names.split('/')) $os.removeAll(inFolder(app, name));
  store.remove(keyOf(address));
}
