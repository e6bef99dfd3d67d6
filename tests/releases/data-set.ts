import { execFileSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../scripts/support/paths';

export const SETS = inProject('tests/releases/sets');

/** Stands for every key and password hash in a set. Whoever opens the set puts a random one in its place. */
const SECRET = '<secret>';

function runSql(command, dataDir, file) {
  const folders = [`--dir=${dataDir}`, `--hooksDir=${inProject('tests/releases')}`, `--migrationsDir=${dataDir}/none`];
  execFileSync(process.env.POCKETBASE_BIN, [command, file, ...folders, '--automigrate=false', '--dev=false']);
}

function withoutSecrets(sql, tokenKeys) {
  return tokenKeys
    .reduce((text, key, index) => text.replaceAll(key, `${SECRET}${index}`), sql)
    .replace(/\$2[aby]\$\d\d\$[\w./]{53}/g, SECRET)
    .replace(/"secret":"[^"]+"/g, `"secret":"${SECRET}"`)
    .replace(/('sealKey', )'\w+'/, `$1'${SECRET}'`)
    .replace(/^INSERT INTO "_jamaa_notes" VALUES \('vapid'.*\n/m, '');
}

const tokensIn = (phone) => phone.databases.flatMap(({ tables }) => tables).find(({ name }) => name === 'credentials');
const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));

/** A token is kept as its claims, with no signature. */
const unsigned = (token, key) => ({ claims: claimsOf(token), key });
function signed({ claims, key }, secret) {
  const parts = [
    { alg: 'HS256', typ: 'JWT' },
    { ...claims, exp: Math.floor(Date.now() / 1000) + 3600 },
  ];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${text}.${createHmac('sha256', `${secret}${key}${secret}`).update(text).digest('base64url')}`;
}

/** Stops `server`, and writes it and the storage of its `phone` to `folder`. */
export async function saveSet(folder, server, phone, expected) {
  const { rows } = await server.sql('SELECT id, tokenKey FROM users UNION ALL SELECT id, tokenKey FROM _superusers');
  const unsign = (token) =>
    unsigned(
      token,
      rows.findIndex(([id]) => id === claimsOf(token).id),
    );
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });

  const dump = join(server.dataDir, 'dump.sql');
  runSql('dump', server.dataDir, dump);
  const keys = rows.map(([, key]) => key);
  writeFileSync(join(folder, 'server.sql'), withoutSecrets(readFileSync(dump, 'utf8'), keys));
  cpSync(join(server.dataDir, 'storage'), join(folder, 'storage'), { recursive: true });
  for (const credentials of tokensIn(phone).rows) credentials.token = unsign(credentials.token);
  const files = { 'phone.json': phone, 'expected.json': { ...expected, superuser: unsign(server.superuser.token) } };
  for (const [name, value] of Object.entries(files)) {
    writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
  }
}

/** Fills `dataDir` as that release left it, and returns the phone's storage and what both should hold. */
export function loadSet(folder, dataDir, secret, moreSql = '') {
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  cpSync(join(folder, 'storage'), join(dataDir, 'storage'), { recursive: true });
  writeFileSync(join(dataDir, 'dump.sql'), read('server.sql').replaceAll(SECRET, secret) + moreSql);
  runSql('load', dataDir, join(dataDir, 'dump.sql'));
  const [storage, expected] = [JSON.parse(read('phone.json')), JSON.parse(read('expected.json'))];
  for (const credentials of tokensIn(storage).rows) credentials.token = signed(credentials.token, secret);
  return { storage, expected, superuserToken: signed(expected.superuser, secret) };
}
