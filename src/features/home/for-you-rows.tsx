import { Link } from '@tanstack/react-router';
import { BellDot, ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { News } from '@/features/core/news';
import { RowIcon } from '@/ui/media/row-icon';
import { ForYouCard, ROW_HEIGHT, ROWS_SHOWN } from './for-you-card';

const ROW = `@container flex size-full items-center gap-3.5 px-4 py-1 text-left -outline-offset-2 hover:bg-sunken ${ROW_HEIGHT}`;
// Enlarged text wraps instead. The card is then below the first screen, where its height can change unseen.
const LINE = 'block @min-[15rem]:truncate';

function Body({ icon, label, detail, isNew, leadsDown }: News & { isNew: boolean; leadsDown: boolean }) {
  const Chevron = leadsDown ? ChevronDown : ChevronRight;
  return (
    <>
      <RowIcon icon={icon} tone={isNew ? 'new' : 'plain'} />
      <span className="min-w-0 flex-1">
        <span dir="auto" className={`${LINE} font-semibold`}>
          {label}
        </span>
        <span dir="auto" className={`${LINE} text-sm text-muted`}>
          {detail}
        </span>
      </span>
      <Chevron className="size-5 shrink-0 text-muted" />
    </>
  );
}

function goDownTo(id: string): void {
  const element = document.getElementById(id);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

/** What is new comes first, in gold, and `everyday` things fill the rows that are left. */
export function ForYouRows({ news, everyday }: { news: News[]; everyday: News[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const rows = [...news, ...everyday].slice(0, Math.max(ROWS_SHOWN, showsAll ? news.length : 0));
  const rest = rows.length < news.length ? news.slice(ROWS_SHOWN - 1) : [];
  const more: News = {
    icon: BellDot,
    label: `${rest.length} more for you`,
    detail: rest.map(({ label }) => label).join(' · '),
    opens: () => setShowsAll(true),
  };
  if (rest.length > 0) rows[ROWS_SHOWN - 1] = more;
  return (
    <ForYouCard>
      {rows.map((row, place) => {
        const { opens } = row;
        const body = (
          <Body {...row} isNew={place < news.length} leadsDown={row === more || typeof opens === 'string'} />
        );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps its place and changes its words, so nothing slides
          <li key={place} className="lg:last:nth-[3n+1]:col-span-3 lg:last:nth-[3n+2]:col-span-2">
            {typeof opens !== 'object' ? (
              <button type="button" className={ROW} onClick={typeof opens === 'string' ? () => goDownTo(opens) : opens}>
                {body}
              </button>
            ) : (
              <Link {...opens} className={ROW}>
                {body}
              </Link>
            )}
          </li>
        );
      })}
    </ForYouCard>
  );
}
