// The entry of every npm script. Plain JavaScript with no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task = '', ...taskArguments] = process.argv.slice(2);

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean}>}
 */
function lockedPackages(file) {
  return existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};
}

function installWhatIsMissing() {
  const withDev = process.env.NODE_ENV !== 'production' || !['start', 'build'].includes(task);
  const installed = lockedPackages('node_modules/.package-lock.json');
  const missing = Object.entries(lockedPackages('package-lock.json')).some(
    ([path, { version, dev, optional, devOptional }]) =>
      path && !optional && (withDev || !(dev || devOptional)) && installed[path]?.version !== version,
  );
  if (!missing) return;
  console.log('Installing packages...');
  const command = `npm ci --no-audit --no-fund --loglevel=error ${withDev ? '--include=dev' : '--omit=dev'}`;
  if (spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status !== 0) {
    fail('The packages could not be installed. Check the connection and try again.');
  }
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail(`Jamaa needs Node 20.19 or later; this is ${process.version}.`);
if (!/^\w+$/.test(task) || !existsSync(join(root, 'scripts/tasks', `${task}.ts`))) fail(`There is no task "${task}".`);

installWhatIsMissing();
(await import('tsx/esm/api')).register({ tsconfig: join(root, 'tsconfig.json') });
try {
  await (await import(`./tasks/${task}.ts`)).run(taskArguments);
} catch (error) {
  if (error instanceof Error && error.name === 'Problem') fail(error.message);
  throw error;
}
