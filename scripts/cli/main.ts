import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { inProject } from '../support/paths';
import { Problem } from '../support/problem';
import { admin } from './admin';
import { backup } from './backup';
import { restore } from './restore';
import { start } from './start';

const HELP = `Usage: jamaa <command> [options]

Commands:
  start             Migrate the data and serve the site.
  backup [FILE]     Back up the database and the uploads, whether or not a server runs:
                    to FILE, or else to where the nightly backups go.
  restore FILE      Check a backup and put it in place. Stop the server first.
                    What was there is kept.
  admin EMAIL       Create or recover an admin of the app and the dashboard,
                    and print their new password once.

Options:
  --settings FILE   Read the settings from FILE, in place of ./.env.
  --password-stdin  With admin: take the password from standard input.
  --lost-key        With start or restore: begin the server's encrypted settings afresh
                    if ENCRYPTION_KEY does not open them. All other data stays.
  -h, --help        Show this.
  -v, --version     Show the version.

The environment wins over the settings file. The data is in DATA_DIR (./pb_data), and the
site is at HOST (127.0.0.1) and PORT (8090).

Every setting: ${inProject('.env.example')}
The guide:     ${inProject('docs/operations.md')}`;

const OPTIONS = {
  settings: { type: 'string' },
  'password-stdin': { type: 'boolean' },
  'lost-key': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** For each command: how many arguments it takes, and its one option besides --settings. */
const COMMANDS = new Map([
  ['start', { usage: '[--lost-key]', counts: [0], option: 'lost-key' }],
  ['backup', { usage: '[FILE]', counts: [0, 1], option: '' }],
  ['restore', { usage: 'FILE [--lost-key]', counts: [1], option: 'lost-key' }],
  ['admin', { usage: 'EMAIL [--password-stdin]', counts: [1], option: 'password-stdin' }],
]);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Problem(`${(error as Error).message.split(/\.\s/)[0]}. See jamaa --help.`);
  }
}

/** `build` is passed only in a source checkout. It rebuilds the hooks if needed, and for `start` the site too. */
export async function main(args: string[], build?: (withSite: boolean) => Promise<unknown>): Promise<void> {
  const { values, positionals } = parse(args);
  const [name = 'help', ...rest] = positionals;
  if (values.version) return console.log(JSON.parse(readFileSync(inProject('package.json'), 'utf8')).version);
  if (values.help || name === 'help') return console.log(HELP);

  const command = COMMANDS.get(name);
  if (!command) throw new Problem(`There is no command "${name}". See jamaa --help.`);
  const isStray = (option: string): boolean => option !== 'settings' && option !== command.option;
  if (!command.counts.includes(rest.length) || rest.includes('') || Object.keys(values).some(isStray)) {
    throw new Problem(`Usage: jamaa ${name} ${command.usage} [--settings FILE]`);
  }

  const config = readConfig(loadEnv(values.settings));
  const [argument = ''] = rest;
  const lostKey = values['lost-key'] === true;
  try {
    if (name === 'start') return await start(config, async () => build?.(true), lostKey);
    await build?.(false);
    if (name === 'backup') await backup(config, argument);
    if (name === 'restore') await restore(config, argument, lostKey);
    if (name === 'admin') await admin(config, argument, values['password-stdin'] === true);
  } catch (error) {
    // For a full disk or a forbidden file, Node's own message names both the cause and the path.
    throw error instanceof Error && 'syscall' in error ? new Problem(`Cannot go on: ${error.message}`) : error;
  }
}
