import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, realpathSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../support/problem';
import { ownPath } from './folder';

// The lock is a listening socket, because the system closes that however its holder dies. A process id in a file
// could be another program's after a reboot, and means nothing to a second container on the same volume.

async function listen(path: string): Promise<Server> {
  const server = createServer((caller) => caller.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(causeOf(error));
  } finally {
    socket.destroy();
  }
}

/** Each process listens on a socket of its own and only then looks for others, so two can never both get the lock. */
async function lockWithSocket(folder: string): Promise<boolean> {
  const name = `lock-${randomBytes(6).toString('hex')}`;
  // A socket's path is limited to about 100 bytes, so a long one is reached through a symlink.
  const near = Buffer.byteLength(folder) < 80 ? folder : join(tmpdir(), `jamaa-${name}`);
  if (near !== folder) symlinkSync(folder, near);
  try {
    const server = await listen(join(near, name));
    const remove = (): void => rmSync(join(folder, name), { force: true });
    for (const other of readdirSync(folder).filter((file) => file.startsWith('lock-') && file !== name)) {
      if (await isHeld(join(near, other))) {
        server.close();
        remove();
        return false;
      }
      rmSync(join(folder, other), { force: true });
    }
    process.once('exit', remove);
    return true;
  } finally {
    if (near !== folder) unlinkSync(near);
  }
}

/** Locks the data folder until this process ends. False if another process holds it. */
export async function lockFolder(dataDir: string): Promise<boolean> {
  try {
    if (process.platform !== 'win32') return await lockWithSocket(ownPath(dataDir));
    await listen(`\\\\.\\pipe\\jamaa-${createHash('sha256').update(realpathSync.native(dataDir)).digest('hex')}`);
    return true;
  } catch (error) {
    if (causeOf(error) === 'EADDRINUSE') return false;
    // Some shared and network drives hold no sockets.
    console.error(`Warning: ${dataDir} cannot be locked (${causeOf(error)}). Run only one server on it.`);
    return true;
  }
}
