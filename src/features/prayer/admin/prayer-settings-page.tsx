import { useMemo } from 'react';
import { formatDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import type { IqamaPeriod } from '@/domain/prayer/iqama';
import { METHODS } from '@/domain/prayer/methods';
import { PRAYERS } from '@/domain/prayer/names';
import { DEFAULT_SETTINGS, type Settings } from '@/domain/settings/settings';
import type { WordsByField } from '@/features/core/admin/edit/field-words';
import { type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { confirm } from '@/ui/feedback/confirm';
import { HIJRI_OFFSETS, PrayerFields } from './prayer-fields';
import {
  confirmationToSave,
  placeDoubt,
  prayerStart,
  prayerValues,
  readPrayerForm,
  type TypedPrayer,
} from './prayer-values';

const inOneLine = (period: IqamaPeriod): string =>
  `From ${formatDay(period.from)}: ${PRAYERS.map((prayer) => `${prayer} ${period[prayer] ?? 'none'}`).join(', ')}`;

const WORDS: WordsByField<Pick<Settings, keyof TypedPrayer>> = {
  place: 'Place',
  timeZone: 'Time zone',
  latitude: 'Latitude',
  longitude: 'Longitude',
  method: { label: 'Method', show: ({ method }) => METHODS[method]?.name ?? 'Angles of our own' },
  methodConfirmed: 'These times match our mosque’s board',
  fajrAngle: 'Fajr angle',
  ishaAngle: 'Isha angle',
  asrSchool: 'Asr',
  ...Object.fromEntries(PRAYERS.map((prayer) => [`${prayer.toLowerCase()}Offset`, `${prayer} offset`])),
  iqama: { label: 'Iqama', show: ({ iqama }) => iqama.map(inOneLine).join('\n') },
  jumuahTime: 'Time of Jumu’ah',
  jumuahPlace: 'Place of Jumu’ah',
  hijriOffset: {
    label: 'The new moon',
    show: ({ hijriOffset }) => HIJRI_OFFSETS.find(([days]) => Number(days) === hijriOffset)?.[1],
  },
};

const KEEP_TIMETABLE = {
  title: 'Is it still the same mosque?',
  message: 'Its timetable stays in force if it fits the sun there. If it is another mosque’s, remove it first.',
  confirm: 'Keep the timetable',
  cancel: 'Go back',
};

async function confirmPlace(changes: Partial<Settings>, stored: Settings): Promise<boolean> {
  const isMoved = ['latitude', 'longitude', 'timeZone'].some((name) => name in changes);
  if (isMoved && stored.timetable.length > 0 && !(await confirm(KEEP_TIMETABLE))) return false;
  const message = ('longitude' in changes || 'timeZone' in changes) && placeDoubt({ ...stored, ...changes });
  const title = 'Does the longitude fit the time zone?';
  return !message || confirm({ title, message, confirm: 'Save it', cancel: 'Change it' });
}

function PrayerSettings(loaded: LoadedSettings) {
  const stored = useMemo(() => readFields(DEFAULT_SETTINGS, loaded.settings), [loaded.settings]);
  return (
    <SettingsForm
      {...loaded}
      part="prayer"
      toForm={prayerStart}
      toRecord={(typed) => prayerValues(typed, stored)}
      words={WORDS}
      problems={(typed) => readPrayerForm(typed, stored).problems}
      saving={(typed) => ({
        approve: (changes, now = stored) => confirmPlace(changes, now),
        add: (changes, now) => confirmationToSave(prayerValues(typed, stored), changes, now),
      })}
      saved="Prayer settings saved"
    >
      {(form) => <PrayerFields form={form} stored={stored} />}
    </SettingsForm>
  );
}

export default function PrayerSettingsPage() {
  return <SettingsScreen title="Prayer settings" form={PrayerSettings} />;
}
