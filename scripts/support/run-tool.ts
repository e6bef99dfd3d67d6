import { spawnSync } from 'node:child_process';
import { inProject } from './paths';

/** Runs a package's command by its file, which works on Windows too, and says whether it succeeded. */
export function runTool(file: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const options = { cwd: inProject(), stdio: 'inherit', env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [inProject('node_modules', file), ...args], options).status === 0;
}
