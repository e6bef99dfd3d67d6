import { X } from 'lucide-react';
import { useState } from 'react';
import { type Plan, planProblem } from '@/domain/quran/recitation';
import { type VerseRange, verseReference } from '@/domain/quran/verse-numbers';
import { type Verse, verseFileIndex } from '@/domain/quran/verses';
import { SHIPPED } from '@/domain/translations/translation';
import { useLoaded } from '@/features/core/use-loaded';
import { IconButton } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Dialog } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { SelectField } from '@/ui/forms/field';
import { loadVerseFile } from '../translations/files';
import { filesOnPhone } from '../verse-files';
import { Start } from './start';

const times = (counts: number[]) =>
  counts.map((count) => ({
    value: String(count),
    label: count === 1 ? 'Once' : count < Infinity ? `${count}×` : 'Loop',
  }));

async function textOnPhone({ first, last }: VerseRange): Promise<Verse[]> {
  const files = [...(await filesOnPhone())].filter(
    (file) => file >= verseFileIndex(first) && file <= verseFileIndex(last),
  );
  return (await Promise.all(files.map((file) => loadVerseFile(file, SHIPPED)))).flat();
}

/** Asks what to recite of a surah or a juz, and how often, and says what that costs. */
export function ListenDialog({ first, last, from, onClose }: VerseRange & { from: number; onClose(): void }) {
  const [plan, setPlan] = useState<Plan>({ first: from, last, each: 1, rounds: 1 });
  const known = useLoaded(String(first), () => textOnPhone({ first, last })).value ?? [];
  const problem = planProblem(plan);
  const field = (name: keyof Plan) => ({
    value: String(plan[name]),
    onChange: (value: string) => setPlan({ ...plan, [name]: Number(value) }),
  });
  const verses = Array.from({ length: last - first + 1 }, (_, index) => first + index).map((verse) => (
    <option key={verse} value={verse}>
      {verseReference(verse)}
    </option>
  ));
  const close = <IconButton icon={X} label="Close" className="-mr-2.5" onClick={onClose} />;
  return (
    <Dialog title="Listen" shape="sheet" action={close} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-2 gap-3">
          <SelectField label="From" {...field('first')}>
            {verses}
          </SelectField>
          <SelectField label="To" {...field('last')}>
            {verses}
          </SelectField>
        </div>
        <Choices label="Each verse" options={times([1, 2, 3, 5, 10])} {...field('each')} />
        <Choices
          label="The whole passage"
          options={times([1, 3, 5, 10, Infinity])}
          hint="Repeats use no more data."
          {...field('rounds')}
        />
        {problem ? (
          <Notice tone="danger">{problem}</Notice>
        ) : (
          <Start plan={plan} known={known} label="Play" onStart={onClose} />
        )}
      </div>
    </Dialog>
  );
}
