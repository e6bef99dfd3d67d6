import { Check } from 'lucide-react';
import { memo } from 'react';
import { captionOf } from '@/domain/adhkar/review';
import { Arabic, Quote } from '@/ui/media/quote';
import { Counter, Undo } from './counter';

export interface Dhikr {
  id: string;
  section: string;
  title: string;
  times: number;
  /** The Bismillah, before a whole surah. */
  opening?: string | undefined;
  arabic: string;
  english: string;
  source: string;
  notice?: string;
}

interface DhikrCardProps {
  dhikr: Dhikr;
  count: number;
  onCount(dhikr: Dhikr, by: 1 | -1): void;
}

/** Memoised, so that a tap draws one card and not the whole set. */
export const DhikrCard = memo(function DhikrCard({ dhikr, count, onCount }: DhikrCardProps) {
  const { id, title, times, opening, arabic, english } = dhikr;
  const done = count >= times;
  return (
    <li id={id} className="card p-4 sm:p-8">
      <h2 dir="auto" className="mb-2 font-bold text-gilt">
        {title}
      </h2>
      {opening && <Arabic text={opening} className="text-center text-xl text-muted" />}
      <Quote arabic={arabic} english={english} source={captionOf(dhikr)} />
      <div className="mt-4 flex gap-2 print:hidden">
        <Counter name={title} share={count / times} done={done} className="min-h-20" onCount={() => onCount(dhikr, 1)}>
          <span className="flex items-center gap-2 text-2xl font-bold">
            {done && <Check className="size-6" />}
            {count} of {times}
          </span>
          {count === 0 && <span className="text-sm">Tap to count</span>}
        </Counter>
        <Undo name={title} count={count} onUndo={() => onCount(dhikr, -1)} />
      </div>
    </li>
  );
});
