import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { ownPath } from './folder';

// A restore is a few renames. The name of the unpacked backup's folder says how far it got, so that the next command
// finishes one that was cut off.
const [CHECKED, ARRIVING, LEAVING] = ['restore-checked', 'restore-arriving', 'restore-leaving'];

/** Moved aside even if the backup has none: an old write-ahead log beside a restored database would corrupt it. */
const DATA = /^((data|auxiliary)\.db(-.*)?|storage|mail)$/;

function moveAll(names: string[], from: string, to: string): void {
  for (const name of names) renameSync(join(from, name), join(to, name));
}

/** Returns the folder that keeps what was replaced, if anything was. */
function swap(dataDir: string): string | undefined {
  const [checked, arriving, leaving] = [
    ownPath(dataDir, CHECKED),
    ownPath(dataDir, ARRIVING),
    ownPath(dataDir, LEAVING),
  ];
  if (existsSync(checked)) {
    const replaced = readdirSync(dataDir).filter((name) => DATA.test(name) || existsSync(join(checked, name)));
    if (replaced.length > 0) mkdirSync(leaving, { recursive: true });
    moveAll(replaced, dataDir, leaving);
    renameSync(checked, arriving);
  }
  moveAll(readdirSync(arriving), arriving, dataDir);
  const stamp = new Date().toISOString().replace(/\D/g, '');
  const kept = existsSync(leaving) ? ownPath(dataDir, `replaced-${stamp}`) : undefined;
  if (kept) renameSync(leaving, kept);
  rmdirSync(arriving);
  return kept;
}

export function swapIn(dataDir: string, unpacked: string): string | undefined {
  renameSync(unpacked, ownPath(dataDir, CHECKED));
  return swap(dataDir);
}

export function finishRestore(dataDir: string): void {
  if (![CHECKED, ARRIVING].some((name) => existsSync(ownPath(dataDir, name)))) return;
  const kept = swap(dataDir);
  console.log(`Finished a restore that was cut off.${kept ? ` What it replaced is in ${kept}.` : ''}`);
}
