import { type AddressInfo, createServer } from 'node:net';
import { causeOf, Problem } from '../support/problem';
import type { Config } from './config';

export function tryPort(host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = createServer().once('error', reject);
    probe.listen({ host, port }, () => {
      const taken = (probe.address() as AddressInfo).port;
      probe.close(() => resolve(taken));
    });
  });
}

export function freePort(): Promise<number> {
  return tryPort('127.0.0.1', 0);
}

async function checkPort(host: string, port: number, setting: string): Promise<void> {
  try {
    await tryPort(host, port);
  } catch (error) {
    const cause = causeOf(error);
    if (cause === 'EADDRINUSE')
      throw new Problem(`Port ${port} is in use. Stop what uses it, or set another ${setting}.`);
    if (cause === 'EACCES') throw new Problem(`This user may not open port ${port}. Set another ${setting}.`);
    throw new Problem(`HOST is "${host}", which is not an address of this machine (${cause}).`);
  }
}

export async function checkPorts({ host, port, https }: Config): Promise<void> {
  await checkPort(host, port, 'PORT');
  // If the HTTP port were taken, PocketBase would run without it and say nothing.
  if (https) await checkPort(host, https.httpPort, 'HTTP_PORT');
}
