// The entry of every npm script. Plain JavaScript with no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { undoLinkToClone } from './support/git-install.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task = '', ...taskArguments] = process.argv.slice(2);

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function lockedPackages(file) {
  return existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};
}

function installWhatIsMissing() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const missing = Object.entries(lockedPackages('package-lock.json')).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (!missing) return;
  console.log('Installing packages...');
  // An npm that is packing or installing this package hands its own options down, which these undo.
  const here = '--global=false --location=project --prefix=. --dry-run=false';
  const command = `npm ci --no-audit --no-fund --loglevel=error --include=dev ${here}`;
  const stdio = task === 'package' ? ['ignore', 2, 2] : 'inherit';
  if (spawnSync(command, { cwd: root, stdio: /** @type {'inherit'} */ (stdio), shell: true }).status !== 0) {
    fail('The packages could not be installed. Check the connection and try again.');
  }
}

if (task === 'package') {
  // In npm's temporary clone for a global install, skip the build: the outer npm runs this task again.
  if (undoLinkToClone(root)) process.exit(0);
  // npm runs `prepare` when it installs us from git, which needs a build, and in the checkout's own `npm ci`, which does not.
  const npmProject = process.env.npm_config_local_prefix ?? root;
  if (taskArguments.includes('--if-dependency') && realpathSync(npmProject) === realpathSync(root)) process.exit(0);
  // Keep stdout clear, since scripts read the tarball's name from the output of `npm pack`.
  console.log = console.error;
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
