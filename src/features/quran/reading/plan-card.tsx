import { Pencil } from 'lucide-react';
import { formatDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import { juzAddress } from '@/domain/quran/addresses';
import { juzOf } from '@/domain/quran/juz';
import { PAGE_COUNT, pageOf } from '@/domain/quran/pages';
import { isFinished, portionOn, readUpTo } from '@/domain/quran/plan';
import { verseReference } from '@/domain/quran/verse-numbers';
import { useToday } from '@/features/core/clock';
import { Button, ButtonLink, IconButton } from '@/ui/controls/button';
import { sendReading, updatePlan, useReading } from './own-reading';

/** Today's portion, for a member who has a day to finish by. */
export function PlanCard({ onChange }: { onChange(): void }) {
  const [plan, today] = [useReading(), useToday()];
  const { nextVerse, finishBy } = plan;
  const [portion, finished] = [portionOn(plan, today), isFinished(plan)];
  const toRead = portion && nextVerse <= portion.last ? portion : undefined;
  const pagesRead = finished ? PAGE_COUNT : pageOf(nextVerse) - 1;
  const [title, detail] = finished
    ? ['You have finished the Quran', 'May Allah accept it from you.']
    : toRead
      ? [`Today: ${verseReference(toRead.first)} to ${verseReference(toRead.last)}`, counted(toRead.pages, 'page')]
      : [portion ? 'Today’s portion is read' : 'Choose a new day', `You have reached ${verseReference(nextVerse)}.`];
  function markRead(last: number): void {
    updatePlan(readUpTo(plan, last + 1, today));
    void sendReading();
  }
  return (
    <section aria-label="Your plan" className="deep pattern rounded-2xl p-4 pt-1">
      <div className="flex items-center justify-between">
        <p className="eyebrow text-gold">Finish by {formatDay(finishBy, today)}</p>
        <IconButton look="onDeep" icon={Pencil} label="Change the plan" className="-mr-3" onClick={onChange} />
      </div>
      <h2 className="text-xl font-bold tabular-nums">{title}</h2>
      <p className="text-sm text-on-deep-muted">{detail}</p>
      <div className="mt-3 h-1.5 rounded-full bg-on-deep/10">
        <div className="h-full rounded-full bg-gold" style={{ width: `${(100 * pagesRead) / PAGE_COUNT}%` }} />
      </div>
      <p className="mt-1 text-xs text-on-deep-muted">
        {pagesRead} of {PAGE_COUNT} pages read
      </p>
      {!finished && (
        <div className="mt-3 flex flex-wrap gap-2 text-sm">
          <ButtonLink look="gold" {...juzAddress(juzOf(nextVerse), nextVerse)}>
            Read from {verseReference(nextVerse)}
          </ButtonLink>
          {toRead && (
            <Button look="onDeep" onClick={() => markRead(toRead.last)}>
              Mark as read
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
