import { Plus, Trash2 } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { addDays, formatDay, isDay } from '@/domain/core/calendar';
import { type IqamaPeriod, periodOn } from '@/domain/prayer/iqama';
import { MOST_PERIODS, overtakenDays, shapeFault, tidyPeriods } from '@/domain/prayer/iqama-check';
import { PRAYERS, type Prayer } from '@/domain/prayer/names';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { FieldError, SelectField, TextField } from '@/ui/forms/field';
import type { PrayerReading } from './prayer-values';

/** A fixed time that has yet to be typed. It is not blank, which would mean no iqama. */
const NO_TIME = ':';
const BLANK_RULES: Record<string, string> = { none: '', after: '+10', fixed: NO_TIME };

interface RuleProps {
  prayer: Prayer;
  rule: string;
  hint: string | undefined;
  error: string | undefined;
  onChange(rule: string): void;
}

function Rule({ prayer, rule, hint, error, onChange }: RuleProps) {
  const kind = !rule ? 'none' : rule[0] === '+' ? 'after' : 'fixed';
  const control = { name: 'iqama', 'aria-label': `${prayer} iqama`, 'aria-invalid': Boolean(error) };
  return (
    <div>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(max(7rem,45%),1fr))] gap-2">
        <SelectField label={prayer} value={kind} onChange={(chosen) => onChange(BLANK_RULES[chosen] ?? '')}>
          <option value="none">No iqama</option>
          <option value="after">After adhan</option>
          <option value="fixed">Fixed time</option>
        </SelectField>
        {kind === 'after' && (
          <TextField
            {...control}
            aria-label={`Minutes to the ${prayer} iqama`}
            label="Minutes"
            inputMode="numeric"
            value={rule.slice(1)}
            onChange={(minutes) => onChange(`+${minutes.replace('+', '').trim()}`)}
          />
        )}
        {kind === 'fixed' && (
          <TextField
            {...control}
            aria-label={`Time of the ${prayer} iqama`}
            label="Time"
            type="time"
            value={rule === NO_TIME ? '' : rule}
            onChange={(time) => onChange(time || NO_TIME)}
          />
        )}
      </div>
      {error && <FieldError>{error}</FieldError>}
      {!error && hint && <p className="mt-1.5 text-sm text-gilt">{hint}</p>}
    </div>
  );
}

interface IqamaEditorProps {
  value: IqamaPeriod[];
  error: string | undefined;
  reading: PrayerReading;
  onChange(periods: IqamaPeriod[]): void;
}

export function IqamaEditor({ value: periods, error, reading, onChange }: IqamaEditorProps) {
  const today = useToday();
  const fault = error ? reading.fault : undefined;
  const current = periodOn(today, tidyPeriods(periods.filter(({ from }) => isDay(from))))?.from;
  // Deferred, because computing a year of prayer times at each keystroke would slow the typing.
  const settled = useDeferredValue(reading);
  const overtaken = useMemo(() => {
    const { settings, clock } = settled;
    if (!clock || shapeFault(settings.iqama)) return {};
    return Object.fromEntries(settings.iqama.map((period) => [period.from, overtakenDays(period, settings, clock)]));
  }, [settled]);

  function add(): void {
    const last = periods.at(-1);
    const from = last && isDay(last.from) && last.from >= today ? addDays(last.from, 1) : today;
    const usual = { Fajr: '+20', Dhuhr: '+10', Asr: '+10', Maghrib: '+5', Isha: '+10' };
    onChange([...periods, { ...(last ?? usual), from }]);
  }

  return (
    <>
      {periods.map((period, index) => {
        const set = (field: keyof IqamaPeriod) => (text: string) =>
          onChange(periods.map((other) => (other === period ? { ...period, [field]: text } : other)));
        const errorAt = (field: string) =>
          fault?.index === index && fault.field === field ? fault.message : undefined;
        return (
          <fieldset
            // biome-ignore lint/suspicious/noArrayIndexKey: a period has no identity but its date, which is being typed
            key={index}
            aria-label={`Period ${index + 1}`}
            className="grid min-w-0 gap-3 border-t border-line pt-4"
          >
            <div className="flex flex-wrap items-center gap-2">
              <p className="font-semibold">Period {index + 1}</p>
              {period.from === current && <Badge tone="good">In force</Badge>}
              {period.from > today && <Badge tone="gold">To come</Badge>}
              {current && period.from && period.from < current && <Badge>Ended</Badge>}
            </div>
            <div className="grid grid-cols-1 gap-x-6 gap-y-3 sm:grid-cols-2">
              <TextField
                label="From"
                type="date"
                name="iqama"
                value={period.from}
                error={errorAt('from')}
                onChange={set('from')}
              />
              {PRAYERS.map((prayer) => {
                const day = overtaken[period.from]?.[prayer];
                return (
                  <Rule
                    key={prayer}
                    prayer={prayer}
                    rule={period[prayer] ?? ''}
                    error={errorAt(prayer)}
                    hint={
                      day &&
                      `The adhan${prayer === 'Fajr' ? ' or sunrise' : ''} passes this time on ${formatDay(day, today)}. Add a change before then.`
                    }
                    onChange={set(prayer)}
                  />
                );
              })}
            </div>
            <Button
              look="quietDanger"
              icon={Trash2}
              // The next period takes over this button. The date lets the guard against double taps tell them apart.
              aria-label={`Remove period ${index + 1}${isDay(period.from) ? `, from ${formatDay(period.from, today)}` : ''}`}
              className="-ml-3 justify-self-start"
              onClick={() => onChange(periods.filter((other) => other !== period))}
            >
              Remove period {index + 1}
            </Button>
          </fieldset>
        );
      })}
      {error && fault?.index === undefined && <FieldError>{error}</FieldError>}
      {periods.length < MOST_PERIODS ? (
        <Button look="secondary" icon={Plus} onClick={add}>
          {periods.length === 0 ? 'Add iqama times' : 'Add a change from a date'}
        </Button>
      ) : (
        <p className="text-sm text-muted">There can be {MOST_PERIODS} periods. Remove one to add another.</p>
      )}
    </>
  );
}
