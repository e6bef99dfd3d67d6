import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from './button';

interface PagerProps {
  /** For a screen that has more than one. */
  label?: string;
  page: number;
  pages: number;
  /** There are more pages than were counted. */
  more?: boolean | undefined;
  onPage(page: number): void;
}

export function Pager({ label = 'Pages', page, pages, more, onPage }: PagerProps) {
  return (
    <nav
      aria-label={label}
      className="mx-auto mt-6 flex max-w-sm flex-wrap items-center justify-between gap-2 print:hidden"
    >
      <Button look="secondary" icon={ChevronLeft} disabled={page <= 1} onClick={() => onPage(page - 1)}>
        Prev
      </Button>
      <p aria-live="polite" className="text-sm text-muted tabular-nums">
        Page {page} of {more ? 'many' : pages}
      </p>
      <Button
        look="secondary"
        icon={ChevronRight}
        className="flex-row-reverse"
        disabled={page >= pages}
        onClick={() => onPage(page + 1)}
      >
        Next
      </Button>
    </nav>
  );
}

/** One page of a list that is already in memory. A page past the end gives the last one. */
export function pageOf<Item>(
  all: Item[],
  wanted: number,
  size: number,
): { items: Item[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted, pages);
  return { items: all.slice((page - 1) * size, page * size), page, pages };
}
