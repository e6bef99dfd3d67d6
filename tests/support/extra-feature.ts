import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inProject } from '../../scripts/support/paths';
import { scratch } from './server';

/** A feature with the audiences that no shipped one has: a permission, and a group. */
const FILES = {
  'pb_migrations/1900000000_minutes.js': `
    migrate((app) => {
      const text = { type: 'text', name: 'text' };
      app.save(new Collection({ type: 'base', name: 'minutes', fields: [text] }));
      app.save(new Collection({ type: 'base', name: 'reminders', fields: [text, { type: 'text', name: 'circle' }] }));
    });`,
  'src/domain/minutes/declaration.ts': `
    import * as v from 'valibot';
    import { kind, permission, write } from '../core/declare';
    import { anyOf, groupIn, holding, MEMBERS } from '../core/rules';
    export const permissions = { 'minutes.keep': permission('The association', 'Take the minutes') };
    export const collections = {
      minutes: kind({ audience: { permission: 'minutes.keep' }, fields: { text: '' }, rules: { read: holding('minutes.keep') } }),
      reminders: kind({
        audience: { group: 'circle' },
        fields: { text: '' },
        serverFields: { circle: '' },
        rules: { read: MEMBERS + ' && ' + anyOf('circle = ""', groupIn('circle')) },
      }),
    };
    export const writes = { 'minutes.add': write({ payload: v.object({ text: v.string() }), permission: 'minutes.keep' }) };`,
  'pb_hooks/lib/minutes/index.ts': `
    import { newRecord } from '../core/support/records';
    export const server = { writes: { 'minutes.add': ({ app, payload }) => app.save(newRecord(app, 'minutes', payload)) ?? null } };`,
};

/** Copies the server's source, adds that feature and builds it. Returns the copy's own `startServer`. */
export async function buildWithExtraFeature() {
  const copy = scratch();
  const kept = 'package.json tsconfig.json scripts src/domain pb_hooks pb_migrations tests/support';
  for (const path of kept.split(' ')) cpSync(inProject(path), join(copy, path), { recursive: true });
  for (const path of ['node_modules', 'dist']) symlinkSync(inProject(path), join(copy, path));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  }
  appendFileSync(join(copy, 'src/domain/features.ts'), "export * as minutes from './minutes/declaration';\n");
  const build = "(await import('./scripts/build/hooks.ts')).buildHooks()";
  execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', `await ${build}`], { cwd: copy });
  return (await import(join(copy, 'tests/support/server.ts'))).startServer;
}
