import { chmodSync, cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { versionOf } from '../../scripts/pocketbase/version';
import { ADMIN_EMAIL, PASSWORD, scratch, startServer } from './server';

/** bcrypt's least. At PocketBase's own cost, hashing was most of the time of many a test. */
const CHEAP_HASHES = 4;

async function makeSite(folder, SAMPLE_CONTENT) {
  const server = await startServer({ SAMPLE_CONTENT }, { fresh: true });
  try {
    const { superuser } = server;
    for (const account of [server.admin, superuser]) {
      const { collectionName, id } = account.authStore.record;
      const { fields } = await superuser.collections.getOne(collectionName);
      const cheap = fields.map((field) => (field.name === 'password' ? { ...field, cost: CHEAP_HASHES } : field));
      await superuser.collections.update(collectionName, { fields: cheap });
      await superuser.collection(collectionName).update(id, { password: PASSWORD, passwordConfirm: PASSWORD });
    }
    server.superuser = await server.signIn(ADMIN_EMAIL, '_superusers');
    await server.sql('DELETE FROM audit');
    await server.stop();
    cpSync(server.dataDir, join(folder, SAMPLE_CONTENT), { recursive: true });
  } finally {
    await server.close();
  }
}

/**
 * For both runners. TEST_SITES gets a migrated site with the sample content and one without, of which each test's server
 * is a copy. TEST_FOLDER holds whatever the tests write, and goes when this runner ends.
 */
export default async function globalSetup() {
  const folder = scratch();
  // Some tests run a program as another user.
  chmodSync(folder, 0o755);
  Object.assign(process.env, { TEST_FOLDER: folder, TEST_PASSWORD: PASSWORD });
  process.env.TEST_VERSION = versionOf(process.env.POCKETBASE_BIN);
  // `npm test` names a folder in which the first runner leaves the sites for the second.
  process.env.TEST_SITES ??= scratch();
  const sites = process.env.TEST_SITES;
  const missing = ['false', 'true'].filter((sample) => !existsSync(join(sites, sample)));
  await Promise.all(missing.map((sample) => makeSite(sites, sample)));
  return () => rmSync(folder, { recursive: true });
}
