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

/** Runs the minute's job as if the server had been away since before `instant`, until it has queued what was due. */
export async function remindSince(server, instant) {
  const mark = String(instant - MINUTE);
  await server.sql(`INSERT OR REPLACE INTO _jamaa_notes VALUES ('reminded', '${mark}')`);
  await server.superuser.crons.run('jamaa-reminders');
  const read = async () => (await server.sql("SELECT value FROM _jamaa_notes WHERE name = 'reminded'")).rows[0][0];
  await until(async () => (await read()) !== mark, 'the reminders are queued');
}
