import { Link } from '@tanstack/react-router';
import { Hourglass, Smartphone, Undo2 } from 'lucide-react';
import { formatDay } from '@/domain/core/calendar';
import { classes } from '@/ui/classes';
import { Badge } from '@/ui/feedback/badge';
import { amountOf, changeOf, placesOf, titleOf } from './entry-words';
import type { Book } from './use-book';

export type ListedEntry = Book['entries'][number];

export function Marks({ entry: { write, awaits, reversedBy }, className }: { entry: ListedEntry; className: string }) {
  return (
    <span className={classes('flex flex-wrap gap-1.5 empty:hidden', className)}>
      {write?.state === 'waiting' && <Badge icon={Smartphone}>Not sent yet</Badge>}
      {awaits && (
        <Badge tone="gold" icon={Hourglass}>
          Awaits a second officer
        </Badge>
      )}
      {reversedBy && (
        <Badge tone="danger" icon={Undo2}>
          Reversed
        </Badge>
      )}
    </span>
  );
}

function Row({ entry, book }: { entry: ListedEntry; book: Book }) {
  const isVoid = entry.reversedBy !== '' || entry.reverses !== '';
  return (
    <Link
      to="/admin/money/entries/$id"
      params={{ id: entry.id }}
      className="block px-4 py-3 -outline-offset-2 hover:bg-sunken"
    >
      <span className={classes('split items-baseline font-semibold', isVoid && 'text-muted')}>
        <bdi className="line-clamp-2">{titleOf(entry)}</bdi>
        <span
          className={classes(
            'shrink-0 text-[0.9375rem] tabular-nums',
            !isVoid && changeOf(entry) > 0 && 'text-primary',
            entry.reversedBy && 'line-through',
          )}
        >
          {amountOf(entry)}
        </span>
      </span>
      <span className="split text-sm text-muted">
        <span>{placesOf(entry, book)}</span>
        <span className="shrink-0">{formatDay(entry.day, book.today)}</span>
      </span>
      <Marks entry={entry} className="mt-1.5" />
    </Link>
  );
}

export function EntryList({ label, entries, book }: { label: string; entries: ListedEntry[]; book: Book }) {
  return (
    <ul aria-label={label} className="card divide-y divide-line overflow-hidden empty:hidden">
      {entries.map((entry) => (
        <li key={entry.id}>
          <Row entry={entry} book={book} />
        </li>
      ))}
    </ul>
  );
}
