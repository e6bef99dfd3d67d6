import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { causeOf, Problem } from '../support/problem';

export interface Release {
  version: string;
  /** SHA-256 by platform. Other platforms rely on the release's own checksums.txt. */
  checksums: Partial<Record<string, string>>;
}

export const PINNED: Release = {
  version: '0.40.6',
  checksums: {
    linux_amd64: '0e1f609158ed945f809f8a02ae012aa0427129c66ebb63c1aee76f2c0309373f',
    linux_arm64: 'd22c66ceb67ca92b7d767f36d826e848a276bcfa3c197ead20bf87c42208984f',
  },
};

export const EXECUTABLE = process.platform === 'win32' ? 'pocketbase.exe' : 'pocketbase';

const GO_NAMES: Partial<Record<string, string>> = { win32: 'windows', x64: 'amd64', arm: 'armv7', ppc64: 'ppc64le' };
export const PLATFORM = [process.platform, process.arch].map((name) => GO_NAMES[name] ?? name).join('_');

export class Unreachable extends Error {}

async function fetchBytes(url: string): Promise<Buffer> {
  // An idle timeout: a slow download may take as long as it needs, but 15 seconds of silence end it.
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error('no answer')), 15_000);
  try {
    const response = await fetch(url, { signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      timer.refresh();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new Unreachable(`${new URL(url).host}: ${causeOf(error)}`);
  } finally {
    clearTimeout(timer);
  }
}

export async function download(release: Release, folderUrl: string, target: string): Promise<void> {
  const name = `pocketbase_${release.version}_${PLATFORM}.zip`;
  const base = folderUrl.replace(/\/$/, '');
  const zip = await fetchBytes(`${base}/${name}`);
  const expected =
    release.checksums[PLATFORM] ??
    (await fetchBytes(`${base}/checksums.txt`))
      .toString()
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .find(([, file]) => file === name)?.[0];
  const actual = createHash('sha256').update(zip).digest('hex');
  if (actual !== expected) {
    throw new Problem(`${name} has the wrong SHA-256 (${actual}, expected ${expected ?? 'none'}), so it was not used.`);
  }
  const binary = unzipSync(zip)[EXECUTABLE];
  if (!binary) throw new Problem(`${name} holds no ${EXECUTABLE}.`);
  mkdirSync(dirname(target), { recursive: true });
  // Renamed into place, so that an interrupted write is never taken for the binary.
  writeFileSync(`${target}.part`, binary, { mode: 0o755 });
  renameSync(`${target}.part`, target);
}
