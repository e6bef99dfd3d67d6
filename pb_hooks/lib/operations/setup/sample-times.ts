// The sample iqama and Jumu'ah. They are settings, which have no `sample` field, so a note says that they were loaded.
import { PRAYERS } from '@/domain/prayer/names';
import { SETTINGS_ID } from '@/domain/settings/settings';
import { readNote, writeNote } from '../../core/support/notes';
import { findRecord, present, setValues } from '../../core/support/records';
import { readSettings } from '../../core/support/settings';

const NOTE = 'sampleTimes';
/** Minutes after each adhan, which fit any place and season. */
const IQAMA = { from: '2025-01-01', Fajr: '+20', Dhuhr: '+10', Asr: '+10', Maghrib: '+5', Isha: '+10' };
const JUMUAH = { jumuahTime: '13:15', jumuahPlace: 'Sample mosque' };

function changeSettings(app: core.App, values: object): void {
  const settings = present(findRecord(app, 'settings', SETTINGS_ID));
  setValues(settings, values);
  app.save(settings);
}

/** The changes that take out what is still a sample. What the committee has edited is theirs. */
function withoutSamples(app: core.App): object[] {
  if (!readNote(app, NOTE)) return [];
  const { iqama, jumuahTime, jumuahPlace } = readSettings(app);
  const own = iqama.filter((period) => (['from', ...PRAYERS] as const).some((key) => period[key] !== IQAMA[key]));
  const changes: object[] = own.length < iqama.length ? [{ iqama: own }] : [];
  if (jumuahPlace !== JUMUAH.jumuahPlace) return changes;
  return [...changes, { jumuahPlace: '', jumuahTime: jumuahTime === JUMUAH.jumuahTime ? '' : jumuahTime }];
}

export function loadSampleTimes(app: core.App): void {
  changeSettings(app, { iqama: [IQAMA], ...JUMUAH });
  writeNote(app, NOTE, 'yes');
}

export const countSampleTimes = (app: core.App): number => withoutSamples(app).length;

export function removeSampleTimes(app: core.App): void {
  for (const values of withoutSamples(app)) changeSettings(app, values);
  writeNote(app, NOTE, '');
}
