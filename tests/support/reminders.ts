import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { inProject } from '../../scripts/support/paths';
import { MINUTE } from '../../src/domain/core/calendar';
import { timingsOn } from '../../src/domain/prayer/times';
import { DEFAULT_SETTINGS } from '../../src/domain/settings/settings';
import { until } from './until';

/** Moves the association to where Dhuhr falls at `instant`, whatever the time of day is here. */
export async function putDhuhrAt(server, instant) {
  const day = new Date(instant).toISOString().slice(0, 10);
  const longitude = (Date.parse(`${day}T12:00Z`) - instant) / (4 * MINUTE);
  const place = { timeZone: 'UTC', longitude: Math.max(-170, Math.min(170, longitude)), dhuhrOffset: 0 };
  const dhuhrOffset = (instant - timingsOn(day, { ...DEFAULT_SETTINGS, ...place }).Dhuhr) / MINUTE;
  await server.setSettings({ ...place, dhuhrOffset });
}

/** Two minutes back, so that the server's own tick leaves it to `remindSince`. */
export const justPast = () => (Math.floor(Date.now() / MINUTE) - 2) * MINUTE;

/**
 * Runs the minute's job at instants of any day, in a second PocketBase on the server's data: a town's times cannot be
 * moved to now, as the campus's can. The server sends what is queued. Returns each run's milliseconds.
 */
export async function queueRemindersAt({ dataDir }, ...instants) {
  const folders = [
    `--dir=${dataDir}`,
    `--hooksDir=${inProject('tests/support/reminder-job')}`,
    `--migrationsDir=${dataDir}/none`,
  ];
  const flags = [...folders, '--hooksWatch=false', '--dev=false'];
  const { stdout, stderr } = await promisify(execFile)(process.env.POCKETBASE_BIN, [
    'remind',
    ...instants.map(String),
    ...flags,
  ]);
  const took = /\[[\d,]+\]/.exec(stdout + stderr);
  if (!took) throw new Error(stdout + stderr);
  return JSON.parse(took[0]);
}

/** Runs the minute's job as if the server had been away since before `instant`, until it has queued what was due. */
export async function remindSince(server, instant) {
  const mark = String(instant - MINUTE);
  await server.sql(`INSERT OR REPLACE INTO _jamaa_notes VALUES ('reminded', '${mark}')`);
  await server.superuser.crons.run('jamaa-reminders');
  const read = async () => (await server.sql("SELECT value FROM _jamaa_notes WHERE name = 'reminded'")).rows[0][0];
  await until(async () => (await read()) !== mark, 'the reminders are queued');
}
