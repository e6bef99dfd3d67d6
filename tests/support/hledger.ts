import { execFileSync, spawnSync } from 'node:child_process';
import Papa from 'papaparse';

/** The tests that ask hledger are skipped on a machine without it. CI installs it. */
export const HAS_HLEDGER = spawnSync('hledger', ['--version']).status === 0;

/** The rows of a report on `journal`, by their headings. It throws if the journal names an account that it does not declare. */
export function hledger(journal, ...args) {
  const csv = execFileSync('hledger', [...args, '--file=-', '--strict', '--output-format=csv'], {
    input: journal,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' },
  });
  return Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
}

/** What each account and fund holds, by its name in the journal. Those that hold nothing are left out. */
export function hledgerBalances(journal) {
  const rows = hledger(journal, 'balance', '--depth=2', '--no-total');
  const signOf = (account) => (account.startsWith('funds:') ? -1 : 1);
  return Object.fromEntries(
    rows.map(({ account, balance }) => [account, signOf(account) * Number(balance.replace(/UGX|[ ,]/g, ''))]),
  );
}
