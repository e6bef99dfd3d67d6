import { useMemo } from 'react';
import { useSettings } from '@/data/store/site';
import { formatDay } from '@/domain/core/calendar';
import { checked, dayProblem } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import { endOfRamadan, isFinished, portionOn } from '@/domain/quran/plan';
import { NO_READING } from '@/domain/quran/reading';
import { verseReference } from '@/domain/quran/verse-numbers';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { setPlan, useReading } from './own-reading';

export function PlanForm({ onClose }: { onClose(): void }) {
  const [reading, today, settings] = [useReading(), useToday(), useSettings()];
  const ramadan = useMemo(() => endOfRamadan(today, settings), [today, settings]);
  const isUnderWay = reading.finishBy !== '' && !isFinished(reading);
  const starts = [
    { verse: 1, label: 'The beginning' },
    { verse: isUnderWay ? reading.nextVerse : 0, label: `As far as I got, ${verseReference(reading.nextVerse)}` },
    { verse: reading.place, label: `My place, ${verseReference(reading.place)}` },
  ].filter(({ verse }, index, all) => verse > 0 && all.findIndex((other) => other.verse === verse) === index);

  const problemOf = (day: string) => dayProblem('The day', day) ?? (day < today ? 'That day has passed.' : undefined);
  const form = useForm({
    initial: { finishBy: isUnderWay ? reading.finishBy : '', start: String(isUnderWay ? reading.nextVerse : 1) },
    check: (typed) => checked(typed, { finishBy: problemOf(typed.finishBy) }),
    submit: async ({ finishBy, start }) => save(finishBy, Number(start)),
    failed: 'Not saved',
  });
  function save(finishBy: string, start: number): void {
    setPlan(finishBy, start);
    onClose();
  }
  const { finishBy, start } = form.values;
  const pages = !problemOf(finishBy) && portionOn({ ...NO_READING, finishBy, nextVerse: Number(start) }, today)?.pages;
  return (
    <Dialog title="Finish the Quran" onClose={onClose}>
      <Form form={form}>
        <TextField
          type="date"
          label="Finish by"
          min={today}
          hint={pages ? `About ${counted(pages, 'page')} a day.` : 'Only you see your plan.'}
          {...form.field('finishBy')}
        />
        {ramadan && (
          <Button look="secondary" className="text-sm" onClick={() => form.set('finishBy', ramadan)}>
            End of Ramadan, {formatDay(ramadan, today)}
          </Button>
        )}
        {starts.length > 1 && (
          <Choices
            label="Start from"
            options={starts.map(({ verse, label }) => ({ value: String(verse), label }))}
            {...form.field('start')}
          />
        )}
        <DialogActions>
          {reading.finishBy && (
            <Button look="quietDanger" className="mr-auto" onClick={() => save('', 0)}>
              End plan
            </Button>
          )}
          <Button look="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit">Save</Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
