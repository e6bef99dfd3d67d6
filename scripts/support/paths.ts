import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Also right for the built command, dist/cli/jamaa.js, which is two folders deep as well.
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function inProject(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** An installed package has no sources, and nothing may be written into it. */
export const INSTALLED = !existsSync(inProject('scripts/run.js'));
