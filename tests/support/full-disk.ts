import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { scratch } from './server';

export const canFillDisk = spawnSync('prlimit', ['--version']).status === 0;

/**
 * The system lets none of the server's files grow past `room` bytes, as on a full disk, until the returned function is
 * called. Linux only.
 */
export function fillDisk(server, room = 0) {
  const allow = (bytes) => execFileSync('prlimit', [`--pid=${server.pid()}`, `--fsize=${bytes}:`]);
  allow(room);
  return () => allow('unlimited');
}

/** A real file system of this size, or undefined where this user may not mount one. */
export function mountSmallDisk(megabytes) {
  const folder = scratch();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]).status === 0;
  // For a test file that throws while it loads, and so runs no hook.
  process.once('exit', remove);
  function remove() {
    process.off('exit', remove);
    if (mounted) execFileSync('umount', ['--lazy', folder]);
    rmSync(folder, { recursive: true });
  }
  return mounted ? { folder, remove } : void remove();
}
