import { type ReactNode, useMemo } from 'react';
import { useMember } from '@/data/session/session';
import { can } from '@/domain/core/permissions';
import { formatHijri } from '@/domain/prayer/hijri';
import type { METHOD_BASIS } from '@/domain/prayer/methods';
import { PRAYERS } from '@/domain/prayer/names';
import { timingsOn } from '@/domain/prayer/times';
import type { Settings } from '@/domain/settings/settings';
import { FieldGroup } from '@/features/core/admin/settings-form';
import { ButtonLink } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { Notice } from '@/ui/feedback/notice';
import { SelectField, TextField } from '@/ui/forms/field';
import type { useForm } from '@/ui/forms/form';
import { IqamaEditor } from './iqama-editor';
import { MethodPreview } from './method-preview';
import { readPrayerForm, type TypedPrayer } from './prayer-values';

export const HIJRI_OFFSETS = [
  ['-2', 'Sighted 2 days later'],
  ['-1', 'Sighted a day later'],
  ['0', 'As Umm al-Qura'],
  ['1', 'Sighted a day earlier'],
  ['2', 'Sighted 2 days earlier'],
];

const Note = ({ children }: { children: ReactNode }) => <p className="-mt-2 text-sm text-muted">{children}</p>;

export function PrayerFields({ form, stored }: { form: ReturnType<typeof useForm<TypedPrayer>>; stored: Settings }) {
  const { field, values } = form;
  const reading = useMemo(() => readPrayerForm(values, stored), [values, stored]);
  const { settings, clock } = reading;
  const zones = useMemo(() => [...new Set([stored.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort(), [stored]);
  const setsZone = can(useMember(), 'settings.manage');
  const timeOf = (prayer: (typeof PRAYERS)[number], changes: Partial<Settings> = {}): string =>
    clock ? clock.timeOf(timingsOn(clock.today, { ...settings, ...changes, timetable: [] })[prayer]) : '–';
  /** Changing one of these fields withdraws the confirmation that the times match the mosque's board. */
  const basis = (name: (typeof METHOD_BASIS)[number]) => ({
    ...field(name),
    onChange(value: string) {
      form.set(name, value);
      form.set('methodConfirmed', false);
    },
  });

  return (
    <>
      {stored.timetable.length > 0 && (
        <Notice
          title="The mosque’s timetable comes first"
          action={
            <ButtonLink look="secondary" to="/admin/timetable">
              See the timetable
            </ButtonLink>
          }
        >
          The method, offsets and iqamas below apply only where it has no time.
        </Notice>
      )}
      <FieldGroup title="Place">
        <div className="grid grid-cols-[repeat(auto-fit,minmax(max(7rem,45%),1fr))] gap-4">
          <TextField label="Place" autoComplete="off" className="max-sm:col-span-full" {...field('place')} />
          {setsZone ? (
            <SelectField
              label="Time zone"
              hint="Events and the book go by it too."
              className="max-sm:col-span-full"
              {...basis('timeZone')}
            >
              {zones.map((zone) => (
                <option key={zone}>{zone}</option>
              ))}
            </SelectField>
          ) : (
            <TextField
              label="Time zone"
              hint="Events and the book go by it too, so ask an admin to change it."
              className="max-sm:col-span-full"
              readOnly
              {...field('timeZone')}
            />
          )}
          {/* No number pad for these or the offsets: many have no minus sign. */}
          <TextField label="Latitude" hint="South is minus." autoComplete="off" {...basis('latitude')} />
          <TextField label="Longitude" hint="West is minus." autoComplete="off" {...basis('longitude')} />
        </div>
      </FieldGroup>
      <FieldGroup title="Method">
        <Note>Stand by your mosque’s board, and pick the row nearest to its Fajr and Isha for today.</Note>
        <MethodPreview settings={settings} clock={clock} onChange={basis('method').onChange} />
        {values.method === 'custom' && (
          <div className="grid grid-cols-[repeat(auto-fit,minmax(max(7rem,45%),1fr))] gap-4">
            <TextField label="Fajr angle" inputMode="decimal" hint="10 to 22 degrees." {...basis('fajrAngle')} />
            <TextField label="Isha angle" inputMode="decimal" hint="10 to 22 degrees." {...basis('ishaAngle')} />
          </div>
        )}
        <Choices
          label="Asr"
          options={[
            { value: 'standard', label: `Standard, ${timeOf('Asr', { asrSchool: 'standard' })}` },
            { value: 'hanafi', label: `Hanafi, ${timeOf('Asr', { asrSchool: 'hanafi' })}` },
          ]}
          {...field('asrSchool')}
        />
      </FieldGroup>
      <FieldGroup title="Match the board">
        <Note>Minutes to add to each prayer, from -60 to 60. Under each is today’s time.</Note>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(4.5rem,1fr))] gap-3">
          {PRAYERS.map((prayer) => (
            <TextField
              key={prayer}
              label={prayer}
              aria-label={`${prayer} offset`}
              autoComplete="off"
              hint={timeOf(prayer)}
              {...field(`${prayer.toLowerCase() as Lowercase<typeof prayer>}Offset`)}
            />
          ))}
        </div>
        <div className="rounded-xl bg-gilt-tint px-4 pt-1 pb-3">
          <Switch label="These times match our mosque’s board" {...field('methodConfirmed')} />
          <p className="text-sm">
            Until you confirm, members are told so, and suhoor ends at the earliest Fajr of all the methods. A change of
            place or method switches this off.
          </p>
        </div>
      </FieldGroup>
      <FieldGroup title="Iqama">
        <Note>Each period holds from its date until the next begins, so you can enter Ramadan’s ahead.</Note>
        <IqamaEditor {...field('iqama')} reading={reading} />
      </FieldGroup>
      <FieldGroup title="Jumu’ah">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-[1fr_2fr]">
          <TextField label="Time" type="time" optional {...field('jumuahTime')} />
          <TextField label="Where" optional autoComplete="off" {...field('jumuahPlace')} />
        </div>
      </FieldGroup>
      <FieldGroup title="Hijri date">
        <Note>
          {stored.moons.length > 0
            ? 'It follows the months that you announce.'
            : 'This moves every date, past ones too. When the moon is sighted, announce that one month instead.'}
        </Note>
        <ButtonLink to="/admin/moon" look="secondary" className="w-fit">
          Announce a month
        </ButtonLink>
        {stored.moons.length === 0 && (
          <SelectField
            label="The new moon"
            hint={clock && `Today is then ${formatHijri(clock.today, settings)}.`}
            {...field('hijriOffset')}
          >
            {HIJRI_OFFSETS.map(([days, label]) => (
              <option key={days} value={days}>
                {label}
              </option>
            ))}
          </SelectField>
        )}
      </FieldGroup>
    </>
  );
}
