import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { DELETE_ALL_WORDS } from '../../src/domain/members/members';
import { OPERATOR_ROUTE } from '../../src/domain/operations/operator';
import { canFillDisk, fillDisk, mountSmallDisk } from '../support/full-disk';
import { startPushService } from '../support/push-service';
import { startS3 } from '../support/s3';
import { anEvent, newId, startServer } from '../support/server';
import { startSmtp } from '../support/smtp';

const MB = 2 ** 20;
/** Above the 6 MB from which PocketBase uploads in parts. */
const UPLOADS = 8 * MB;
const OLD = '@auto_pb_backup_old.zip';

// Where it can be mounted the disk really fills. Elsewhere a limit on the size of files stands in.
const disk = mountSmallDisk(64);
const [smtp, pushes] = [await startSmtp(), await startPushService()];
const server = await startServer({
  ...smtp.env,
  ...pushes.env,
  ...(disk && { DATA_DIR: disk.folder }),
  JAMAA_OPERATOR_TOKEN: 'token',
  // Never due, since the tests run the job themselves.
  BACKUP_CRON: '0 0 31 2 *',
  BACKUP_KEEP: '1',
});
afterAll(async () => {
  await Promise.all([server.close(), smtp.close(), pushes.close()]);
  disk?.remove();
});
const inData = (...parts) => join(disk?.folder ?? server.dataDir, ...parts);
const filesIn = (folder) => (existsSync(inData(folder)) ? readdirSync(inData(folder)) : []);
writeFileSync(inData('uploads'), randomBytes(UPLOADS));

/** Returns what gives the room back. */
function leaveRoom(bytes) {
  if (!disk) return fillDisk(server, Math.max(bytes, UPLOADS / 2));
  const { bavail, bsize } = statfsSync(disk.folder);
  try {
    writeFileSync(inData('.jamaa/filler'), Buffer.alloc(bavail * bsize - bytes));
  } catch (error) {
    // The server took some of the room meanwhile, and the disk is as full as was wanted.
    if (error.code !== 'ENOSPC' || bytes > 0) throw error;
  }
  return () => rmSync(inData('.jamaa/filler'), { force: true });
}

const failure = async () => (await server.ask('overview', undefined, 'GET')).backupFailure;
const command = (onOwnDisk = false) =>
  server.call(OPERATOR_ROUTE, {
    method: 'POST',
    headers: { 'X-Operator-Token': 'token' },
    body: { name: 'backup', onOwnDisk },
  });

/** Each resolves once the backup has ended, with what its caller was told. */
const KINDS = {
  'the nightly backup': async () => {
    const before = (await failure())?.at;
    await server.superuser.crons.run('__pbAutoBackup__');
    await expect.poll(async () => (await failure())?.at).not.toBe(before);
    await expect.poll(async () => (await server.superuser.health.check()).data.canBackup).toBe(true);
    return 'It failed, with no caller.';
  },
  "the dashboard's backup": () => server.superuser.backups.create(`${newId()}.zip`).catch(({ message }) => message),
  'jamaa backup': async () => (await command()).body.message,
  'the backup before "Delete all"': () =>
    server.ask('members/delete-all', { confirm: DELETE_ALL_WORDS }).catch(({ message }) => message),
};

beforeEach(async () => {
  await server.superuser.settings.update({ backups: { s3: { enabled: false } } });
  if (await failure()) await command();
  rmSync(inData('backups'), { recursive: true, force: true });
  for (const folder of ['backups', '.jamaa']) mkdirSync(inData(folder), { recursive: true });
});

describe.runIf(disk || canFillDisk)('out of room', () => {
  test.each(Object.keys(KINDS))('%s leaves no part behind, writes go on, and /admin says why', async (kind) => {
    onTestFinished(leaveRoom(UPLOADS / 2));
    expect(await KINDS[kind]()).toMatch(/failed/i);
    expect([...filesIn('.pb_temp_to_delete'), ...filesIn('backups')]).toEqual([]);
    await server.admin.collection('events').create(anEvent());
    expect((await failure()).reason).toMatch(/^The server’s disk has no room for it/);
  });

  test.runIf(disk)('a backup that fits once but not twice does not take the place of a good one', async () => {
    writeFileSync(inData('backups', OLD), 'good');
    utimesSync(inData('backups', OLD), 0, 0);
    onTestFinished(leaveRoom(UPLOADS * 1.5));
    await KINDS['the nightly backup']();
    expect(filesIn('backups')).toEqual([OLD]);
  });

  test('on a disk with no room at all, /admin still says so, and the mail goes once there is room', async () => {
    const { email } = await anAdmin();
    const makeRoom = disk ? leaveRoom(0) : fillDisk(server);
    onTestFinished(makeRoom);
    await command();
    expect((await failure()).reason).toMatch(/no room/);
    makeRoom();
    // Both jobs run each minute. Either may still be on a try that began while the disk was full.
    async function arrived() {
      await server.superuser.crons.run('jamaa-backup-failure');
      await hurryMail();
      return subjectsTo(email);
    }
    await expect.poll(arrived, { interval: 500 }).toEqual([expect.stringMatching(/^A backup failed/)]);
  });
});

async function anAdmin() {
  const admin = await server.member();
  await server.setRole(admin, 'admin');
  await server.superuser.collection('users').update(admin.id, { verified: true });
  return admin;
}
const subjectsTo = (email) =>
  smtp.inbox.filter(({ to, subject }) => to.text === email && /backup/.test(subject)).map(({ subject }) => subject);

/** A message whose try met a full disk pauses for a minute, and holds up those behind it. */
async function hurryMail() {
  await server.sql('UPDATE _jamaa_mail SET notBefore = 0');
  await server.superuser.crons.run('jamaa-mail');
  return (await server.sql('SELECT id FROM _jamaa_mail')).rows;
}

/** Mail and pushes go in order, so whatever was waiting comes before this news. */
async function mailHasGone() {
  const donationPayee = newId();
  await server.setSettings({ donationNumber: '0772123456', donationPayee });
  await expect.poll(() => smtp.inbox.some(({ text }) => text?.includes(donationPayee))).toBe(true);
  await expect.poll(hurryMail).toEqual([]);
}

async function aBucket(fault) {
  const s3 = Object.assign(await startS3(), { fault });
  const { BACKUP_S3_ENDPOINT: endpoint, BACKUP_S3_BUCKET: bucket, BACKUP_S3_ACCESS_KEY: accessKey } = s3.env;
  const settings = { enabled: true, endpoint, bucket, accessKey, secret: 's', region: 'r', forcePathStyle: true };
  await server.superuser.settings.update({ backups: { s3: settings } });
  return s3;
}

describe('with a bucket', () => {
  test('a backup that goes in parts is accepted', async () => {
    const { objects } = await aBucket('');
    expect(objects.get((await command()).body.file).body.length).toBeGreaterThan(UPLOADS);
  });

  test('200 with an error in its body is a failure', async () => {
    await aBucket('error');
    expect((await command()).body.message).toBe('The backup failed: It was sent, but is not there.');
  });

  test('an object that is cut short is a failure, and does not take the place of a good one', async () => {
    const { objects } = await aBucket('short');
    objects.set(OLD, { at: new Date(0) });
    await KINDS['the nightly backup']();
    expect((await failure()).reason).toMatch(/incomplete/);
    expect([...objects.keys()]).toEqual([OLD]);
  });

  test('an upload that the bucket never answers is reported after hours, until it ends', async () => {
    const [admin, s3] = [await anAdmin(), await aBucket('')];
    let answer;
    s3.pause = new Promise((resolve) => {
      answer = resolve;
    });
    onTestFinished(() => answer());
    const backingUp = command();
    await expect.poll(() => filesIn('.pb_temp_to_delete').some((name) => name.startsWith('pb_backup_'))).toBe(true);
    await expect
      .poll(async () => {
        for (const name of filesIn('.pb_temp_to_delete')) utimesSync(inData('.pb_temp_to_delete', name), 0, 0);
        await server.superuser.crons.run('jamaa-backup-failure');
        return (await failure())?.reason;
      })
      .toMatch(/has not finished.*3 hours/);
    await expect.poll(() => subjectsTo(admin.email)).toHaveLength(1);
    expect((await command()).body.message).toMatch(/try again later/);
    answer();
    await backingUp;
    expect(await failure()).toBeUndefined();
  });

  test('a key that may only write still backs up', async () => {
    const { objects } = await aBucket('write-only');
    expect(objects.has((await command()).body.file)).toBe(true);
  });

  test('admins get one mail and one push, however often it fails', async () => {
    const [admin, phone] = [await anAdmin(), pushes.newPhone()];
    await admin.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: [] } });
    await aBucket('error');
    await command();
    await expect.poll(() => [subjectsTo(admin.email).length, phone.requests.length]).toEqual([1, 1]);
    await command();
    await server.superuser.crons.run('jamaa-backup-failure');
    await mailHasGone();
    await expect.poll(() => phone.titles()).toEqual(['A backup failed', 'The donation number was changed']);
    expect(subjectsTo(admin.email)).toHaveLength(1);
  });

  test("PocketBase's own alert reaches superusers for the first night only", async () => {
    const alerts = () => smtp.inbox.filter(({ subject }) => subject.includes('Autobackup failure')).length;
    await mailHasGone();
    const before = alerts();
    await aBucket('error');
    await KINDS['the nightly backup']();
    await expect.poll(() => hurryMail().then(alerts)).toBe(before + 1);
    await KINDS['the nightly backup']();
    await mailHasGone();
    expect(alerts()).toBe(before + 1);
  });

  test('the notice outlasts a restart and a backup to the disk, and goes when the bucket takes one', async () => {
    const s3 = await aBucket('error');
    await command();
    await server.stop();
    await server.start();
    await command(true);
    expect(await failure()).toBeDefined();
    s3.fault = '';
    await command();
    expect(await failure()).toBeUndefined();
  });
});

test('the part that a power cut left among the backups goes at the next one', async () => {
  const part = inData('backups', `${OLD}.18f0a1.tmp`);
  writeFileSync(part, 'half');
  utimesSync(part, 0, 0);
  await command();
  expect(existsSync(part)).toBe(false);
});

test.runIf(disk)('with no room for the backup before a migration, no part stays and the start says why', async () => {
  // This step can run twice.
  await server.sql("DELETE FROM _migrations WHERE file = '1798171219_dashboard_help.js'");
  await server.stop();
  const makeRoom = leaveRoom(UPLOADS / 2);
  await expect(server.start()).rejects.toThrow(/^Nothing was migrated.*disk has no room for it/);
  expect([...filesIn('.pb_temp_to_delete'), ...filesIn('backups')]).toEqual([]);
  makeRoom();
  await server.start();
});
