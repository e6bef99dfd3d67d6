import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from './button';

export function Pager({ page, pages, onPage }: { page: number; pages: number; onPage(page: number): void }) {
  return (
    <nav
      aria-label="Pages"
      className="mx-auto mt-6 flex max-w-sm flex-wrap items-center justify-between gap-2 print:hidden"
    >
      <Button look="secondary" icon={ChevronLeft} disabled={page <= 1} onClick={() => onPage(page - 1)}>
        Prev
      </Button>
      <p aria-live="polite" className="text-sm text-muted tabular-nums">
        Page {page} of {pages}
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
