// What the `jamaa` command and the server's hooks say to each other.

/** In the data folder: the lock, the downloaded server, the site's builds and what a restore replaced. */
export const OWN_FOLDER = '.jamaa';

/** A `.env` is there only if someone keeps it beside the data, but it would hold the encryption key. */
export const NOT_IN_BACKUPS = [OWN_FOLDER, '.env'];

export const OPERATOR_ROUTE = '/api/jamaa/operator';

/** The prefixes of the lines in the server's output that are meant for the `jamaa` command. */
export const OUTPUT_PREFIXES = { say: '[jamaa] ', problem: '[jamaa problem] ', answer: '[jamaa answer] ' };

/** From the version that CI tests to the one that is downloaded. Nothing that the hooks use changed between them. */
const KNOWN_POCKETBASES = ['0.40.4', '0.40.5', '0.40.6'];

/** `version` is empty if the binary does not give one. */
export function untestedServerNotice(version: string): string | undefined {
  if (KNOWN_POCKETBASES.includes(version)) return undefined;
  const running = version ? `PocketBase ${version}` : 'a PocketBase of unknown version';
  const known = `${KNOWN_POCKETBASES[0]} to ${KNOWN_POCKETBASES[KNOWN_POCKETBASES.length - 1]}`;
  return `The server is ${running}, which Jamaa has not been tested with. It is made for ${known}.`;
}

export type Task =
  | { name: 'backup'; onOwnDisk: boolean }
  | { name: 'admin'; email: string; password: string }
  | { name: 'open' }
  | { name: 'check' };

export interface Answers {
  /** `bucket` is empty for a backup in the data folder. */
  backup: { file: string; bucket: string };
  admin: { existed: boolean; password: string };
  open: object;
  check: { members: number; orders: number };
}
