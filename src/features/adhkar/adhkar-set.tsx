import { Bell, Check, RotateCcw } from 'lucide-react';
import { useCallback, useEffect, useMemo } from 'react';
import { type AdhkarSet, SET_NAMES } from '@/domain/adhkar/sets';
import { textsIn } from '@/domain/adhkar/texts';
import type { Day } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { useAwakeWhileUsed } from '@/features/core/awake-while-used';
import { confirm } from '@/ui/feedback/confirm';
import { Notice } from '@/ui/feedback/notice';
import { Progress } from '@/ui/feedback/progress';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { buzz } from './counter';
import { counted, countOf, nextUnfinished, progressOn, unfinished } from './counting';
import { type Dhikr, DhikrCard } from './dhikr-card';
import { PROGRESS, useProgress } from './progress';

/** After a longer count the thumb may run on, and must not find the next counter beneath it. */
const MOVES_ON_UP_TO = 7;

function show(dhikr: Dhikr | undefined, smoothly: boolean): void {
  const behavior = smoothly && !matchMedia('(prefers-reduced-motion: reduce)').matches ? 'smooth' : 'auto';
  if (dhikr) document.getElementById(dhikr.id)?.scrollIntoView({ behavior });
}

interface SetProps {
  set: AdhkarSet;
  day: Day;
  stored: RecordOf<'texts'>[] | undefined;
}

export function SetOfAdhkar({ set, day, stored }: SetProps) {
  const adhkar = useMemo<Dhikr[]>(
    () => [...ADHKAR_PASSAGES.filter(({ section }) => [set, 'both'].includes(section)), ...textsIn(set, stored ?? [])],
    [set, stored],
  );
  const progress = progressOn(day, useProgress()[set]);
  const finished = adhkar.length - unfinished(adhkar, progress).length;
  // A long text takes more time to say than a phone waits before it locks.
  useAwakeWhileUsed(finished);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the place is taken up once, on opening
  useEffect(() => {
    // A frame later, since the router scrolls a new screen to its top.
    const frame = requestAnimationFrame(() => progress.last && show(nextUnfinished(adhkar, progress), false));
    return () => cancelAnimationFrame(frame);
  }, []);

  const count = useCallback(
    (dhikr: Dhikr, by: 1 | -1) => {
      const next = counted(progressOn(day, useProgress.getState()[set]), adhkar, dhikr, by);
      useProgress.setState({ [set]: next });
      const ended = countOf(dhikr, next) === dhikr.times;
      buzz(ended);
      if (ended && dhikr.times <= MOVES_ON_UP_TO) show(nextUnfinished(adhkar, next), true);
    },
    [set, day, adhkar],
  );

  async function startAgain(): Promise<void> {
    const message = `Your counts of the ${set} adhkar go back to zero.`;
    if (!(await confirm({ title: 'Start again?', message, confirm: 'Start again' }))) return;
    useProgress.setState({ [set]: PROGRESS });
    scrollTo(0, 0);
  }

  return (
    <>
      <Progress label={`${finished} of ${adhkar.length} said ·`} share={finished / adhkar.length} />
      <ol aria-label={SET_NAMES[set]} className="grid grid-cols-1 gap-4">
        {adhkar.map((dhikr) => (
          <DhikrCard key={dhikr.id} dhikr={dhikr} count={countOf(dhikr, progress)} onCount={count} />
        ))}
      </ol>
      {finished === adhkar.length && (
        <Notice icon={Check} title={`${SET_NAMES[set]} completed`}>
          May Allah accept them.
        </Notice>
      )}
      <Rows>
        <RowLink to="/notifications" icon={Bell} label="Remind me" detail="After Fajr and after Asr" />
        {progress.last && <RowButton icon={RotateCcw} label="Start again" onClick={startAgain} />}
      </Rows>
    </>
  );
}
