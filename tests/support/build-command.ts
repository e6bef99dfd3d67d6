import { inProject } from '../../scripts/support/paths';

/** Two folders deep, like the package's own copy, since that is how the command finds the project. */
export const BUILT_COMMAND = inProject('.cache/tests/jamaa.mjs');

/** Builds the `jamaa` command once for the run. From source, each of its many starts would compile it again. */
export default async function buildCommand() {
  const { build } = await import('rolldown');
  await build({
    input: inProject('scripts/cli/installed.ts'),
    platform: 'node',
    logLevel: 'warn',
    output: { file: BUILT_COMMAND, codeSplitting: false },
  });
}
